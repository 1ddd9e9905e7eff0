//! Settings as TOML, with keys named as the long flags. Comments and unknown keys are kept.

use anyhow::{Context, anyhow};
use toml_edit::{DocumentMut, Item, Value};

use super::{Setting, Settings};
use crate::sanitize::clean;

/// Settings as their flags would spell them.
pub type Entries = Vec<(Setting, String)>;

/// What a file sets, and a sentence for each part of it that cannot be used.
pub fn read(text: &str) -> (Entries, Vec<String>) {
    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    for document in documents(text, &mut problems) {
        for (key, item) in document.iter() {
            match entry(key, item) {
                Ok(entry) if entries.iter().any(|(known, _)| *known == entry.0) => {
                    problems.push(format!("{key}: it is set twice"))
                }
                Ok(entry) => entries.push(entry),
                Err(cause) => problems.push(clean(&format!("{key}: {cause}"))),
            }
        }
    }
    (entries, problems)
}

/// Drops the file's opening, or else its size, if the two would make no game with what is `given`.
pub fn drop_clash(entries: &mut Entries, given: &Entries) -> Option<String> {
    let cause = Settings::layered(&[entries, given]).setup.rules().err()?;
    let has = |entries: &Entries, wanted| entries.iter().any(|(setting, _)| *setting == wanted);
    let culprit = [Setting::Opening, Setting::Size]
        .into_iter()
        .find(|&setting| has(entries, setting) && !has(given, setting))?;
    entries.retain(|(setting, _)| *setting != culprit);
    Some(format!("{}: {cause}", culprit.name()))
}

/// The whole text or, if it is not TOML, each line that is. One slip should not lose the rest.
fn documents(text: &str, problems: &mut Vec<String>) -> Vec<DocumentMut> {
    if let Ok(whole) = text.parse() {
        return vec![whole];
    }
    let mut documents = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let key: String = clean(line)
            .split('=')
            .take(1)
            .flat_map(str::chars)
            .take(40)
            .collect();
        match line.parse() {
            Ok(document) => documents.push(document),
            Err(_) => problems.push(format!(
                "{}: line {number} is not like key = \"value\"",
                key.trim()
            )),
        }
        // Keys under a table's heading are not ours.
        if key.trim_start().starts_with('[') {
            break;
        }
    }
    documents
}

fn setting_named(key: &str) -> Option<Setting> {
    let name = key.to_lowercase().replace('_', "-");
    (Setting::ALL.into_iter()).find(|setting| setting.name() == name)
}

fn entry(key: &str, item: &Item) -> anyhow::Result<(Setting, String)> {
    let setting = setting_named(key).context("there is no such setting")?;
    let text = match item.as_value() {
        _ if matches!(setting, Setting::Moves | Setting::Brain) => {
            return Err(anyhow!("only the flag can set this"));
        }
        Some(Value::Boolean(is_on)) if setting.is_switch() => is_on.value().to_string(),
        _ if setting.is_switch() => return Err(anyhow!("it takes true or false")),
        Some(Value::String(text)) => text.value().clone(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Float(number)) => number.value().to_string(),
        _ => return Err(anyhow!("it takes a word in quotes, or a number")),
    };
    Settings::default().set(setting, &text)?;
    Ok((setting, text))
}

/// The text with these settings changed. One that is not TOML is refused, and so left alone.
pub fn update(text: &str, entries: &Entries) -> anyhow::Result<String> {
    let mut document: DocumentMut = text.parse().ok().context("mend its bad line first")?;
    for (setting, text) in entries {
        let mut value = match setting.is_switch() {
            true => Value::from(text == "true"),
            false => Value::from(text),
        };
        let written = document
            .iter()
            .map(|(key, _)| key)
            .find(|key| setting_named(key) == Some(*setting));
        let key = written.unwrap_or(setting.name()).to_owned();
        if let Some(old) = document.get(&key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[&key] = value.into();
    }
    Ok(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bad_line_is_named_and_spoils_no_other() {
        let text = "size = 19\nlang = zh\nlevel = 9\nszie = 9\nNo_Bell = true\nascii = 'maybe'\nbrain = 'x'\nsize = 9\n[mine]\nrule = 'caro'";
        let (entries, problems) = read(text);
        assert_eq!(
            entries,
            [
                (Setting::Size, "19".into()),
                (Setting::NoBell, "true".into())
            ]
        );
        let keys: Vec<_> = problems
            .iter()
            .flat_map(|problem| problem.split(':').next())
            .collect();
        assert_eq!(
            keys,
            ["lang", "level", "szie", "ascii", "brain", "size", "mine"]
        );
        assert!(update(text, &entries).is_err());
    }

    #[test]
    fn saving_keeps_comments_and_unknown_keys() {
        let before = "# Mine\nlang = 'en'  # for now\nlater = 1\n\n[extra]\nx = 2\n";
        let changes = vec![
            (Setting::Lang, "zh".into()),
            (Setting::NoBell, "true".into()),
        ];
        let after =
            "# Mine\nlang = \"zh\"  # for now\nlater = 1\nno-bell = true\n\n[extra]\nx = 2\n";
        assert_eq!(update(before, &changes).unwrap(), after);
    }
}
