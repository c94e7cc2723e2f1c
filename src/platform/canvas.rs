//! The one texture.

use crate::ui::host::Picture;
use macroquad::miniquad::window::dpi_scale;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Texture2D, WHITE, draw_texture_ex, next_frame, vec2,
};

#[derive(Default)]
pub struct Canvas {
    texture: Option<Texture2D>,
    scale: f32,
}

impl Canvas {
    pub fn upload(&mut self, picture: Picture) {
        let Picture { width, height, scale, rgba } = picture;
        self.scale = scale as f32;
        match &self.texture {
            Some(texture) if texture.size() == vec2(width as f32, height as f32) => {
                texture.update_from_bytes(width, height, rgba);
            }
            _ => {
                let texture = Texture2D::from_rgba8(width as u16, height as u16, rgba);
                texture.set_filter(FilterMode::Nearest);
                self.texture = Some(texture);
            }
        }
    }

    /// Draws the texture and hands over to macroquad, which shows it and gathers input.
    pub async fn present(&self) {
        if let Some(texture) = &self.texture {
            // macroquad draws in points.
            let dest_size = Some(texture.size() * self.scale / dpi_scale());
            let whole = DrawTextureParams { dest_size, ..Default::default() };
            draw_texture_ex(texture, 0.0, 0.0, WHITE, whole);
        }
        next_frame().await;
    }
}
