//! What people and computers look like: a portrait on a colour.

use crate::records::{Person, PersonId, Records};
use crate::ui::{Art, Colour, Point, Rect, Ui};
use crate::words::is_numbered_player;
use crate::yatzy::{Player, Skill};

pub const PORTRAITS: [Art; 12] = [
    Art::Fox,
    Art::Panda,
    Art::Cat,
    Art::Frog,
    Art::Bear,
    Art::Rabbit,
    Art::Owl,
    Art::Pig,
    Art::Lion,
    Art::Penguin,
    Art::Dog,
    Art::Mouse,
];

/// Where a computer's screen begins in its portrait.
const SCREEN: Point = Point::new(3, 6);

/// Only a computer shows its mood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Sad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub portrait: Art,
    /// One of [`Colour::SEATS`].
    pub colour: Colour,
    mood: Option<Mood>,
}

impl Face {
    /// The side of a face at its smallest. Larger ones are whole multiples of it.
    pub const SIDE: i32 = 18;

    /// By the numbers that a person's record has.
    pub fn new(portrait: u8, colour: u8) -> Self {
        Self {
            portrait: PORTRAITS[usize::from(portrait) % PORTRAITS.len()],
            colour: Colour::SEATS[usize::from(colour) % Colour::SEATS.len()],
            mood: None,
        }
    }

    pub fn of(person: &Person) -> Self {
        Self::new(person.portrait, person.colour)
    }

    /// Of this device's person.
    pub fn mine(records: &Records) -> Self {
        let current = records.current();
        let me = current.me.and_then(|me| current.people.get(current.people.resolve(me)));
        me.map_or(Self::new(0, 0), Self::of)
    }

    /// Someone who is not in the records yet has the face that they will get there.
    pub fn called(records: &Records, name: &str) -> Self {
        if is_numbered_player(name) {
            let number = name.rsplit(' ').next().and_then(|number| number.parse::<u8>().ok());
            return match number {
                Some(number @ 2..) => Self::new(number - 1, number - 1),
                _ if records.my_name().is_empty() => Self::mine(records),
                _ => Self::new(0, 0),
            };
        }
        match records.current().people.called(name) {
            Some(person) => Self::of(person),
            None => Self::of(&Person::new(PersonId::of_name(name), name)),
        }
    }

    pub fn of_computer(skill: Skill) -> Self {
        let (portrait, colour) = match skill {
            Skill::Easy => (Art::RobotEasy, 3),
            Skill::Normal => (Art::RobotNormal, 1),
            Skill::Perfect => (Art::RobotPerfect, 5),
            Skill::Champion => (Art::RobotChampion, 4),
        };
        Self { portrait, colour: Colour::SEATS[colour], mood: Some(Mood::Calm) }
    }

    /// By seat. No two have one colour, and no two people one portrait.
    pub fn of_table(records: &Records, players: &[Player]) -> Vec<Self> {
        let people = players.iter().filter(|player| player.computer.is_none()).count();
        let own_face = |player: &Player| match player.computer {
            Some(skill) => Self::of_computer(skill),
            None if people == 1 && is_numbered_player(&player.name) => Self::mine(records),
            None => Self::called(records, &player.name),
        };
        let mut faces: Vec<Self> = players.iter().map(own_face).collect();
        // Computers and guests give way. The seats do not matter, since a rematch turns them.
        let mut order = Vec::from_iter(0..players.len());
        order.sort_by_cached_key(|&seat| {
            let Player { name, computer } = &players[seat];
            (computer.is_some(), is_numbered_player(name), name)
        });
        for (place, &seat) in order.iter().enumerate() {
            let all = faces.clone();
            let earlier = || order[..place].iter().map(|&other| all[other]);
            let face = &mut faces[seat];
            if earlier().any(|other| other.colour == face.colour) {
                let is_free = |colour: &Colour| all.iter().all(|it| it.colour != *colour);
                face.colour = Colour::SEATS.into_iter().find(is_free).unwrap_or(face.colour);
            }
            if face.mood.is_none() && earlier().any(|other| other.portrait == face.portrait) {
                let is_free = |portrait: &Art| all.iter().all(|it| it.portrait != *portrait);
                face.portrait = PORTRAITS.into_iter().find(is_free).unwrap_or(face.portrait);
            }
        }
        faces
    }

    pub fn feeling(self, mood: Mood) -> Self {
        Self { mood: self.mood.and(Some(mood)), ..self }
    }

    /// Draws the face on its colour in the middle of a box, as large as fits.
    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        let scale = (rect.w.min(rect.h) / Self::SIDE).max(1);
        let side = Self::SIDE * scale;
        // Two fills that cross leave the corners round.
        ui.canvas.fill(rect.centred(side, side - 2 * scale), self.colour);
        ui.canvas.fill(rect.centred(side - 2 * scale, side), self.colour);
        self.draw_head(ui, rect, scale);
    }

    /// Draws the portrait alone, for a ground that has its colour already.
    pub fn draw_head(self, ui: &mut Ui, rect: Rect, scale: i32) {
        let head = self.portrait.sprite();
        let corner = rect.centred(head.w * scale, head.h * scale).corner();
        ui.canvas.blit(head, corner, scale, &[]);
        let mood = match self.mood {
            Some(Mood::Calm) => Art::MoodCalm,
            Some(Mood::Glad) => Art::MoodGlad,
            Some(Mood::Sad) => Art::MoodSad,
            None => return,
        };
        let screen = corner + Point::new(SCREEN.x * scale, SCREEN.y * scale);
        ui.canvas.blit(mood.sprite(), screen, scale, &[(Colour::WHITE, Colour::MINT)]);
    }
}
