//! Dice Hunt's scenes.

mod best;
mod card;
mod ending;
mod field_view;
mod finished;
mod free_menu;
mod game;
mod help;
mod map;
mod motion;
mod picker;
mod results;
mod review;
mod scenes;
mod start;
mod statistics;
mod table;

pub use review::HuntReview;
pub use scenes::HuntScenes;
pub use start::open;
