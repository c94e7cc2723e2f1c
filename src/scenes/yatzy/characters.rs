//! The computers as characters: their names, and what they say.

use crate::scenes::faces::Mood;
use crate::words::{Language, Text};
use crate::yatzy::{Game, Player, Skill};

/// What a computer has something to say about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    OwnYatzy,
    PersonsYatzy,
    OwnZero,
    Win,
    Loss,
}

#[derive(Clone, Copy)]
pub struct Reaction {
    pub seat: usize,
    occasion: Occasion,
}

pub fn name(skill: Skill) -> Text {
    match skill {
        Skill::Easy => Text::RobotEasyName,
        Skill::Normal => Text::RobotNormalName,
        Skill::Perfect => Text::RobotPerfectName,
        Skill::Champion => Text::RobotChampionName,
    }
}

/// The terminal names a computer as it is typed, such as `cpu:easy`. The window has its character.
pub fn shown_name(player: &Player, language: Language) -> String {
    match player.computer.filter(|_| player.name.starts_with("cpu:")) {
        Some(skill) => language.text(name(skill)).to_owned(),
        None => player.name.clone(),
    }
}

pub fn name_computers(game: &mut Game, language: Language) {
    for seat in 0..game.players().len() {
        game.rename_player(seat, &shown_name(&game.players()[seat], language));
    }
}

fn saying(skill: Skill, occasion: Occasion) -> Text {
    use Text as T;
    let [yatzy, praise, zero, win, loss] = match skill {
        Skill::Easy => [
            T::RobotEasyYatzy,
            T::RobotEasyPraise,
            T::RobotEasyZero,
            T::RobotEasyWin,
            T::RobotEasyLoss,
        ],
        Skill::Normal => [
            T::RobotNormalYatzy,
            T::RobotNormalPraise,
            T::RobotNormalZero,
            T::RobotNormalWin,
            T::RobotNormalLoss,
        ],
        Skill::Perfect => [
            T::RobotPerfectYatzy,
            T::RobotPerfectPraise,
            T::RobotPerfectZero,
            T::RobotPerfectWin,
            T::RobotPerfectLoss,
        ],
        Skill::Champion => [
            T::RobotChampionYatzy,
            T::RobotChampionPraise,
            T::RobotChampionZero,
            T::RobotChampionWin,
            T::RobotChampionLoss,
        ],
    };
    match occasion {
        Occasion::OwnYatzy => yatzy,
        Occasion::PersonsYatzy => praise,
        Occasion::OwnZero => zero,
        Occasion::Win => win,
        Occasion::Loss => loss,
    }
}

impl Reaction {
    /// To a scoring by the player in `seat`.
    pub fn to_scoring(
        players: &[Player],
        seat: usize,
        points: u16,
        is_yatzy: bool,
    ) -> Option<Self> {
        if players[seat].computer.is_none() {
            let seat = players.iter().position(|player| player.computer.is_some())?;
            is_yatzy.then_some(Self { seat, occasion: Occasion::PersonsYatzy })
        } else if is_yatzy {
            Some(Self { seat, occasion: Occasion::OwnYatzy })
        } else {
            (points == 0).then_some(Self { seat, occasion: Occasion::OwnZero })
        }
    }

    /// A computer that won speaks, or else the first one.
    pub fn to_ending(players: &[Player], winners: &[usize]) -> Option<Self> {
        let is_computer = |&seat: &usize| players[seat].computer.is_some();
        match winners.iter().copied().find(is_computer) {
            Some(seat) => Some(Self { seat, occasion: Occasion::Win }),
            None => {
                Some(Self { seat: (0..players.len()).find(is_computer)?, occasion: Occasion::Loss })
            }
        }
    }

    pub fn mood(self) -> Mood {
        match self.occasion {
            Occasion::OwnYatzy | Occasion::PersonsYatzy | Occasion::Win => Mood::Glad,
            Occasion::OwnZero | Occasion::Loss => Mood::Sad,
        }
    }

    /// With the speaker's name.
    pub fn words(self, players: &[Player], language: Language) -> String {
        let Player { name, computer } = &players[self.seat];
        let words = computer.map_or("", |skill| language.text(saying(skill, self.occasion)));
        language.robot_says(name, words)
    }
}
