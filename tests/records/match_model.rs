//! Six people join, play, rename, undo and restart, while links are lost, doubled and reordered.

use crate::device::Device;
use crate::open;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::hunt::{FieldSize, Hint};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::matches::{self, Deal, Link, Table};
use pipsweeper::internals::mines::{Face, Spec, State};
use pipsweeper::internals::records::HuntPlay;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{MatchId, MinesPlay, PersonId, Play, Score, YatzyPlay};
use pipsweeper::internals::session::dealer::MinesSetup;
use pipsweeper::internals::session::{
    Dealer, MinesSession, Moment, Options, YatzySession, mines, yatzy,
};
use pipsweeper::internals::session::{HuntSession, hunt};
use pipsweeper::internals::yatzy::Rules;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const PEOPLE: usize = 6;
const MATCHES: usize = 4;
/// Two of them begin as Leo.
const NAMES: [&str; 7] = ["Leo", "Leo", "Aino", "aino", "Åsa", "Bo", "Väinö"];

/// What a person's own screen has shown of their game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Seen {
    score: Score,
    has_undone: bool,
}

impl Seen {
    /// A time without an undo beats any with one, since a lost board shows its mines.
    fn merit(self) -> (bool, Score) {
        (matches!(self.score, Score::Millis(_)) && !self.has_undone, self.score)
    }
}

struct Person {
    storage: MemoryStorage,
    device: Device,
    seen: BTreeMap<MatchId, Seen>,
}

impl Person {
    fn new(seed: u64, name: &str) -> Self {
        let storage = MemoryStorage::default();
        let mut device = open(&storage, seed);
        device.records.name_me(name);
        Self { storage, device, seen: BTreeMap::new() }
    }

    fn now(&mut self) -> Moment {
        let time = self.device.later();
        Moment { steady: self.device.clock as u64 % (1 << 30) / 100, time }
    }

    fn matches(&self) -> Vec<MatchId> {
        matches::tables(&self.device.records).iter().map(|table| table.id).collect()
    }

    fn host(&mut self, seed: u64) {
        let mut dealer = Dealer::new(None, seed);
        let setup = MinesSetup::by_settings(self.device.records.settings(), Spec::EASY, false);
        let deal = match seed % 5 {
            2 => Deal::Hunt(finish(dealer.hunt_field(FieldSize::Small))),
            0 => dealer.yatzy_match(Rules::SCANDINAVIAN, false),
            1 => dealer.yatzy_match(Rules::MAXI, true),
            _ => dealer.mines_match(setup).unwrap(),
        };
        let now = self.device.later();
        matches::create(&mut self.device.records, deal, now);
    }

    fn send(&mut self, id: MatchId) -> String {
        let now = self.device.later();
        matches::send(&mut self.device.records, id, None, now).unwrap()
    }

    fn receive(&mut self, code: &str) {
        let now = self.device.later();
        matches::open(&mut self.device.records, Link::read(code).unwrap(), now).unwrap();
    }

    fn restart(&mut self, seed: u64) {
        assert!(self.device.save());
        self.device = Device { clock: self.device.clock, ..open(&self.storage, seed) };
    }

    fn play(&mut self, id: MatchId, moves: usize) {
        match matches::own_play(&mut self.device.records, id, "Player") {
            Some(Play::Mines(play)) => self.dig(id, play, moves),
            Some(Play::Yatzy(play)) => self.throw(id, play, moves),
            Some(Play::Hunt(play)) => self.hunt(id, play, moves),
            None => {}
        }
    }

    fn seen(&mut self, id: MatchId) -> &mut Seen {
        self.seen.entry(id).or_insert(Seen { score: Score::Unfinished, has_undone: false })
    }

    fn dig(&mut self, id: MatchId, play: MinesPlay, moves: usize) {
        let board = play.game.board().unwrap().clone();
        let now = self.now();
        let mut session =
            MinesSession::start(play, Options::default(), &mut self.device.records, now);
        for _ in 0..moves {
            let game = session.game();
            let is_careless = self.device.below(25) == 0;
            let mut hidden = board.size().squares().filter(|&it| game.face(it) == Face::Hidden);
            let next = hidden.find(|&it| board.is_mine(it) == is_careless);
            let command = match game.state() {
                State::Lost if self.device.below(2) == 0 => {
                    // The loss may have gone out before it is undone.
                    self.send(id);
                    self.seen(id).has_undone = true;
                    mines::Command::UndoLoss
                }
                State::Lost | State::Won(_) => break,
                State::Playing if game.is_started() => {
                    mines::Command::Click(mines::Intent::Dig, next.unwrap())
                }
                State::Playing => mines::Command::Click(mines::Intent::Dig, board.first().unwrap()),
            };
            let now = self.now();
            session.obey(command, &mut self.device.records, now);
        }
        self.seen(id).score = match session.game().state() {
            State::Playing => Score::Unfinished,
            State::Lost => Score::Lost,
            State::Won(_) => Score::Millis(session.play().millis),
        };
    }

    fn hunt(&mut self, id: MatchId, play: HuntPlay, moves: usize) {
        let now = self.now();
        let mut session = HuntSession::start(play, &mut self.device.records, now);
        for _ in 0..moves {
            let Some(Hint { action, .. }) = Hint::of(session.game().position()) else {
                break;
            };
            let undoes = session.can_undo() && self.device.below(25) == 0;
            if undoes {
                // The move may have gone out before it is undone.
                self.send(id);
                self.seen(id).has_undone = true;
            }
            let command = if undoes { hunt::Command::Undo } else { hunt::Command::Play(action) };
            let now = self.now();
            session.obey(command, &mut self.device.records, now);
        }
        let game = session.game();
        self.seen(id).score =
            if game.is_over() { Score::Points(game.score().into()) } else { Score::Unfinished };
    }

    fn throw(&mut self, id: MatchId, play: YatzyPlay, turns: usize) {
        let now = self.now();
        let mut session = YatzySession::start(play, &mut self.device.records, now);
        for _ in 0..turns {
            if session.game().is_over() {
                break;
            }
            let now = self.now();
            for _ in 0..=self.device.below(2) {
                // An undo may have left no throw.
                let _ = session.obey(yatzy::Command::Throw, &mut self.device.records, now);
            }
            if self.device.below(12) == 0 && session.undoing().is_some() {
                self.seen(id).has_undone = true;
                session.obey(yatzy::Command::Undo, &mut self.device.records, now).unwrap();
            }
            let rows = Vec::from_iter(session.game().legal_rows().iter());
            let score = yatzy::Command::Score(rows[self.device.below(rows.len())]);
            session.obey(score, &mut self.device.records, now).unwrap();
        }
        if session.game().is_over() {
            self.seen(id).score = Score::Points(session.game().card().total().into());
        }
    }

    fn table(&self, id: MatchId) -> Table {
        matches::table_of(&self.device.records, id).unwrap()
    }

    fn id(&mut self) -> PersonId {
        self.device.records.my_link_id()
    }
}

fn exchange_all(people: &mut [Person], chance: &mut Chance) {
    let mut links = Vec::new();
    for person in people.iter_mut() {
        links.extend(person.matches().into_iter().map(|id| person.send(id)));
    }
    for person in people {
        let first = chance.below(links.len() as u32) as usize;
        links.rotate_left(first);
        links.iter().for_each(|link| person.receive(link));
    }
}

fn play_at_random(people: &mut [Person], chance: &mut Chance) {
    let mut post: Vec<String> = Vec::new();
    for _ in 0..300 {
        let person = &mut people[chance.below(PEOPLE as u32) as usize];
        let known = person.matches();
        let id = known.get(chance.below(MATCHES as u32) as usize).copied();
        match (chance.below(10), id) {
            (0, _) => person.restart(chance.next_u64()),
            (1, _) => person.device.records.name_me(NAMES[chance.below(7) as usize]),
            (2..=3, Some(id)) => post.push(person.send(id)),
            (4..=6, Some(id)) => person.play(id, 1 + chance.below(5) as usize),
            _ if post.is_empty() => {}
            _ => person.receive(&post[chance.below(post.len() as u32) as usize]),
        }
    }
}

#[test]
fn after_a_full_exchange_all_tables_and_running_scores_agree() {
    for seed in 0..4 {
        let mut chance = Chance::new(seed);
        let mut people =
            Vec::from_iter((0..PEOPLE).map(|it| Person::new(chance.next_u64(), NAMES[it])));
        for (number, host) in people.iter_mut().enumerate().take(MATCHES) {
            host.host(4 * seed + number as u64);
        }
        play_at_random(&mut people, &mut chance);
        exchange_all(&mut people, &mut chance);
        let ids = people[0].matches();
        assert_eq!(ids.len(), MATCHES);
        for person in &mut people {
            ids.iter().for_each(|&id| person.play(id, 500));
        }
        exchange_all(&mut people, &mut chance);
        people[0].restart(seed);

        for &id in &ids {
            check_tables(&mut people, id);
        }
        check_running_scores(&mut people, &ids);
    }
}

fn check_tables(people: &mut [Person], id: MatchId) {
    let mut lines = Vec::from_iter(people.iter_mut().map(|person| {
        let Seen { score, has_undone } = person.seen[&id];
        (person.id(), person.device.records.my_name().to_owned(), score, has_undone)
    }));
    lines.sort_by_key(|&(id, _, score, has_undone)| {
        (Reverse(Seen { score, has_undone }.merit()), id)
    });
    for person in people {
        let table = person.table(id);
        assert!(
            table.standings.iter().all(|it| !it.marks.forked && !it.marks.practice),
            "{table:?}"
        );
        let shown =
            table.standings.into_iter().map(|it| (it.person, it.name, it.score, it.marks.undo));
        assert_eq!(Vec::from_iter(shown), lines);
    }
}

fn check_running_scores(people: &mut [Person], ids: &[MatchId]) {
    let all = Vec::from_iter(people.iter_mut().map(|person| (person.id(), person.seen.clone())));
    for (person, (own_id, own)) in people.iter().zip(&all) {
        let friends = matches::friends(&person.device.records);
        assert_eq!(friends.len(), PEOPLE - 1);
        for (their_id, theirs) in all.iter().filter(|other| other.0 != *own_id) {
            let count = |order| {
                ids.iter().filter(|&id| own[id].merit().cmp(&theirs[id].merit()) == order).count()
            };
            let shown = friends.iter().find(|friend| friend.id == *their_id).unwrap().meetings;
            let wanted = [1, 0, -1].map(|sign| count(sign.cmp(&0)) as u32);
            assert_eq!([shown.won, shown.tied, shown.lost], wanted);
        }
    }
}
