//! The one texture.

use crate::ui::host::Picture;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::ShaderSource;
use macroquad::miniquad::window::dpi_scale;
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Texture2D, WHITE, draw_texture_ex, next_frame, vec2,
};

// macroquad's own shader has a `lowp` texture coordinate, which on Mali makes pixel rows uneven.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 spot;
void main() {
    spot = texcoord;
    gl_Position = Projection * Model * vec4(position, 1);
}";
const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying highp vec2 spot;
void main() {
    gl_FragColor = texture2D(Texture, spot);
}";

#[derive(Default)]
pub struct Surface {
    texture: Option<Texture2D>,
    scale: f32,
    /// `None` where the graphics chip has no `highp`.
    material: Option<Material>,
}

impl Surface {
    pub fn upload(&mut self, picture: Picture) {
        let Picture { width, height, scale, rgba } = picture;
        self.scale = scale as f32;
        if self.texture.is_none() {
            let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
            self.material = load_material(source, MaterialParams::default()).ok();
        }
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
            if let Some(material) = &self.material {
                gl_use_material(material);
            }
            // macroquad draws in points.
            let dest_size = Some(texture.size() * self.scale / dpi_scale());
            let whole = DrawTextureParams { dest_size, ..Default::default() };
            draw_texture_ex(texture, 0.0, 0.0, WHITE, whole);
        }
        next_frame().await;
    }
}
