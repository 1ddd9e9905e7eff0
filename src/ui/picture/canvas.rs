//! Pixels, and smooth shapes on them.

use crate::ui::theme::Rgb;

/// Right and down, in pixels or in any other unit.
pub type Xy = (f32, f32);

/// Red, green, blue and opacity, row by row.
#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn filled(width: usize, height: usize, [red, green, blue]: Rgb) -> Self {
        let pixels = vec![[red, green, blue, 255]; width * height];
        Self { width, pixels }
    }

    pub const fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Each pixel with the place of its centre.
    pub(super) fn places(&mut self) -> impl Iterator<Item = (Xy, &mut [u8; 4])> {
        let width = self.width;
        let place =
            move |index: usize| ((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
        (0..).map(place).zip(&mut self.pixels)
    }

    /// Mixes into each pixel the colour that `brush` gives, as far as it says from 0 to 1.
    pub(super) fn paint(&mut self, brush: impl Fn(Xy) -> (Rgb, f32)) {
        for (place, [rgb @ .., _]) in self.places() {
            let (color, cover) = brush(place);
            *rgb = mix(*rgb, color, cover);
        }
    }

    /// Fills the shape that `distance` is the distance from, negative inside it.
    pub(super) fn fill(&mut self, color: Rgb, distance: impl Fn(Xy) -> f32) {
        self.paint(|place| (color, 0.5 - distance(place)));
    }

    /// Draws segments with round ends.
    pub(super) fn stroke(&mut self, color: Rgb, width: f32, segments: &[[Xy; 2]]) {
        self.fill(color, |place| {
            let distances = segments
                .iter()
                .map(|&ends| distance_to_segment(place, ends));
            distances.fold(f32::MAX, f32::min) - width / 2.0
        });
    }
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let share = share.clamp(0.0, 1.0);
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8
    })
}

pub fn distance((x, y): Xy, to: Xy) -> f32 {
    ((x - to.0).powi(2) + (y - to.1).powi(2)).sqrt()
}

pub fn distance_to_segment((x, y): Xy, [from, to]: [Xy; 2]) -> f32 {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let along =
        ((x - from.0) * right + (y - from.1) * down) / (right * right + down * down).max(1e-6);
    let along = along.clamp(0.0, 1.0);
    distance((x, y), (from.0 + along * right, from.1 + along * down))
}
