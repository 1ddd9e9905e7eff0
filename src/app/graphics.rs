//! The switch between pictures and text. Only the terminal can say whether pictures are to be had,
//! so a switch to them is finished, and remembered, once it has answered.

use super::commands::Command;
use super::requests::Change;
use super::{Context, NoPictures, Rendering};
use crate::settings::{Graphics, Layer, Value};
use crate::text::Notice;

#[derive(Debug, Default)]
pub struct GraphicsSwitch {
    /// What the terminal last reported, and under which setting.
    pub reported: Option<(Graphics, Rendering)>,
    is_trying_pictures: bool,
}

impl GraphicsSwitch {
    const fn shows_pictures(&self) -> bool {
        matches!(self.reported, Some((_, Rendering::Pictures { .. })))
    }

    pub(super) fn toggle(&mut self, cx: &mut Context) {
        self.is_trying_pictures = !self.shows_pictures() && !self.is_trying_pictures;
        self.reported = None;
        if self.is_trying_pictures {
            cx.settings.look.graphics = Graphics::Pictures;
        } else {
            keep(Graphics::Text, cx);
            cx.tell(&Notice::NowText);
        }
    }

    pub(super) fn take_report(
        &mut self,
        setting: Graphics,
        rendering: Rendering,
        cx: &mut Context,
    ) {
        if setting != cx.settings.look.graphics {
            return;
        }
        self.reported = Some((setting, rendering));
        match rendering {
            Rendering::Text(NoPictures::Undecided) => return,
            Rendering::Pictures { is_automatic } if self.is_trying_pictures => {
                // The next terminal may be another, so no more is insisted on than this one needs.
                keep(
                    if is_automatic {
                        Graphics::Auto
                    } else {
                        setting
                    },
                    cx,
                );
                let how = cx.how_to_run(Command::Graphics);
                cx.tell(&Notice::NowPictures { how });
            }
            Rendering::Text(cause) if self.is_trying_pictures => {
                cx.settings.look.graphics = Graphics::Auto;
                cx.warn(&cause.notice());
            }
            Rendering::Text(cause @ (NoPictures::NeedsPassthrough | NoPictures::Unsupported))
                if setting == Graphics::Kitty =>
            {
                cx.warn(&cause.notice());
            }
            _ => {}
        }
        self.is_trying_pictures = false;
    }
}

/// A guest's choice lasts only for the visit, as the settings are the account's.
fn keep(graphics: Graphics, cx: &mut Context) {
    cx.settings.look.graphics = graphics;
    if cx.account.is_some() {
        cx.save(Change::Settings(Layer::from_iter([Value::Graphics(
            graphics,
        )])));
    }
}
