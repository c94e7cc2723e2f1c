//! The answer: the safe squares and why, or else the best guess, and the odds.

use super::WIDTH;
use super::editor::Editor;
use super::findings::Findings;
use super::sending::send;
use super::sheet::{Sheet, Total};
use super::table::{self, PanelHeights, Table, Touch};
use crate::job::Job;
use crate::mines::{self, Cell, Face, Hint, Impossible, Square};
use crate::records::{Play, Unranked};
use crate::scenes::mines::coach;
use crate::scenes::mines::marks::{Mark, Marked};
use crate::scenes::mines::steps::Steps;
use crate::scenes::parts::{help_cost, page};
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::space::{GAP, RIM, TIGHT};
use crate::ui::{Art, Button, Colour, Offer, Rect, Scroll, Style, Ui};
use crate::words::{Text, risk_text};
use std::rc::Rc;

/// Where the scene stands, which tells where Back leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Alone,
    OverEditor,
}

enum Shown {
    /// The safe squares, or the best guess.
    Verdict,
    Odds,
    /// The player has asked about a square.
    Thinking(Job<Option<Hint>>),
    Proof(Box<Steps>),
    /// A square that they asked about is not certain.
    Risk(f64),
    /// The same on a part of a board, which has no odds.
    Unsettled,
}

#[derive(Clone, Copy)]
enum Action {
    Zoom,
    Edit,
    Odds,
    Send,
    /// The picture shows the whole board, though it seemed cut off.
    DenyCut,
    Explain,
    Close,
}

struct Answer {
    place: Place,
    sheet: Rc<Sheet>,
    table: Table,
    findings: Job<Result<Findings, Impossible>>,
    shown: Shown,
    has_told_verdict: bool,
    words: Scroll,
}

/// An answer about one of the player's own unfinished games is a hint, and costs what one does.
pub fn open(cx: &mut Context, place: Place) {
    let sheet = cx.any_board.sheet();
    let is_shown = |play: &&Play| matches!(play, Play::Mines(it) if sheet.shows(&it.game));
    let shown = cx.records.current().unfinished.iter().filter(is_shown);
    let has_cost = shown.clone().any(|play| help_cost::has_cost(play.info()));
    let ids: Vec<String> = shown.map(|play| play.id().to_owned()).collect();
    let take_help = move |cx: &mut Context| {
        ids.iter().for_each(|id| cx.records.unrank(id, Unranked::Hint));
        cx.push(Answer::new(sheet, place));
    };
    if !has_cost {
        return take_help(cx);
    }
    let question = Question::new(Text::AnyTitle, cx.language().text(Text::AnyOwnGame).to_owned());
    cx.push(question.answer(Text::AnySolve, |_, cx| take_help(cx)).or_cancel());
}

impl Answer {
    fn new(sheet: Rc<Sheet>, place: Place) -> Self {
        Self {
            place,
            table: Table::new(sheet.size(), sheet.size().centre()),
            findings: Job::eager(Findings::of(sheet.clone())),
            sheet,
            shown: Shown::Verdict,
            has_told_verdict: false,
            words: Scroll::default(),
        }
    }

    fn findings(&self) -> Option<&Findings> {
        self.findings.result()?.as_ref().ok()
    }

    fn face(&self, square: Square) -> Face {
        if self.sheet.is_left_out(square) {
            Face::Question
        } else {
            self.sheet.position.cell(square).into()
        }
    }

    fn show(&mut self, ui: &mut Ui, shown: Shown) {
        let cursor = self.table.cursor;
        match &shown {
            Shown::Proof(steps) => self.table.look_closely(ui, steps.focus().unwrap_or(cursor)),
            Shown::Odds => self.table.look_closely(ui, cursor),
            Shown::Verdict => self.table.look_over(cursor),
            Shown::Thinking(_) | Shown::Risk(_) | Shown::Unsettled => {}
        }
        self.shown = shown;
        self.words = Scroll::default();
        let mut said = vec![self.heading(ui), self.sentence(ui)];
        said.extend(self.warnings(ui));
        ui.announce(said.join("\n").trim().to_owned());
    }

    fn heading(&self, ui: &Ui) -> String {
        match (&self.shown, self.findings()) {
            (Shown::Proof(steps), _) => steps.heading(ui.language),
            (Shown::Verdict, Some(found)) if found.safe.is_empty() => ui.text(Text::AnyNone).into(),
            (Shown::Verdict, Some(found)) => ui.language.any_safe(found.safe.len()),
            _ => String::new(),
        }
    }

    fn sentence(&self, ui: &Ui) -> String {
        let plain = |text: Text| ui.text(text).to_owned();
        let Some(Findings { safe, odds, hint, .. }) = self.findings() else {
            return plain(Text::CommonThinking);
        };
        let are_odds_exact = odds.as_ref().is_some_and(|odds| odds.analysis.exact);
        let is_flagged = |&square: &Square| self.sheet.position.cell(square) == Cell::Flagged;
        match &self.shown {
            Shown::Verdict if safe.iter().any(is_flagged) => plain(Text::AnyWrongFlag),
            Shown::Verdict if !safe.is_empty() => plain(Text::AnyAskWhy),
            Shown::Verdict => {
                hint.clone().map(|it| Steps::new(it).sentence(ui.language)).unwrap_or_default()
            }
            Shown::Odds if are_odds_exact => plain(Text::MinesOddsExact),
            Shown::Odds => plain(Text::MinesOddsRough),
            Shown::Thinking(_) => plain(Text::CommonThinking),
            Shown::Proof(steps) => steps.sentence(ui.language),
            Shown::Unsettled => plain(Text::AnyUnsettled),
            Shown::Risk(risk) => {
                let risk = risk_text(*risk, ui.language);
                let mut sentence = ui.language.any_risk(risk);
                if !are_odds_exact {
                    sentence = format!("{sentence} {}", ui.text(Text::MinesOddsRough));
                }
                sentence
            }
        }
    }

    /// What that which is shown takes for granted, or leaves out.
    fn warnings(&self, ui: &Ui) -> Vec<String> {
        let leans_on_total = match &self.shown {
            Shown::Verdict | Shown::Thinking(_) => {
                self.findings().is_some_and(|found| found.leans_on_total)
            }
            Shown::Proof(steps) => steps.hint().uses_total(),
            Shown::Unsettled => false,
            Shown::Odds | Shown::Risk(_) => true,
        };
        let mut warnings = Vec::new();
        if leans_on_total && self.sheet.total != Total::Told {
            warnings.push(ui.language.any_assumes(self.sheet.mines()));
        }
        if self.sheet.is_cut() {
            warnings.push(ui.text(Text::AnyCut).to_owned());
        } else if self.sheet.may_be_part {
            warnings.push(ui.text(Text::AnyIfWhole).to_owned());
        }
        if !self.sheet.doubtful.is_empty() {
            warnings.push(ui.language.any_left_out(self.sheet.doubtful.len()));
        }
        warnings
    }

    fn marks(&self) -> Vec<Marked> {
        let Some(found) = self.findings() else {
            return Vec::new();
        };
        let guess = found.hint.as_ref().and_then(|hint| hint.guess).map(|guess| guess.square);
        match &self.shown {
            Shown::Proof(steps) => steps.marks(),
            Shown::Odds => Vec::new(),
            Shown::Verdict | Shown::Thinking(_) | Shown::Risk(_) | Shown::Unsettled => {
                let safe = found.safe.iter().map(|&square| Mark::Safe.on(square));
                safe.chain(guess.map(|square| Mark::Guess.on(square))).collect()
            }
        }
    }

    fn offers(&self, zoom: Option<Button<'static>>) -> Vec<Offer<'static, Action>> {
        let mut offers = Vec::from_iter(zoom.map(|it| it.gives(Action::Zoom)));
        if let Shown::Proof(steps) = &self.shown {
            let close = Button::new(Text::CommonClose);
            if steps.is_at_end() {
                let again = Button::new(Text::HintFirstStep).icon(Art::StepBack);
                offers.extend(steps.has_several().then(|| again.gives(Action::Explain)));
                offers.push(close.gold().gives(Action::Close));
            } else {
                offers.push(close.gives(Action::Close));
                offers.push(
                    Button::new(Text::HintNextStep).icon(Art::Hint).gold().gives(Action::Explain),
                );
            }
            return offers;
        }
        let has_proof = self.findings().is_some_and(|it| !it.safe.is_empty() && it.hint.is_some());
        let needs_edit = !self.sheet.doubtful.is_empty() || self.sheet.is_cut();
        let gold_if =
            |button: Button<'static>, is_next| if is_next { button.gold() } else { button };
        let odds = Button::new(Text::MinesOdds).icon(Art::Odds);
        let edit = Button::new(Text::AnyEdit).icon(Art::Pen);
        let send = Button::new(Text::MatchSend).icon(Art::Share);
        offers.push(gold_if(edit, needs_edit && !has_proof).gives(Action::Edit));
        if self.sheet.is_cut() {
            offers.push(Button::new(Text::AnyNotCut).icon(Art::Tick).gives(Action::DenyCut));
        } else {
            offers.push(odds.selected(matches!(self.shown, Shown::Odds)).gives(Action::Odds));
            offers.push(gold_if(send, !needs_edit && !has_proof).gives(Action::Send));
        }
        if has_proof {
            offers.push(Button::new(Text::AnyWhy).icon(Art::Hint).gold().gives(Action::Explain));
        }
        offers
    }

    fn act(&mut self, ui: &mut Ui, cx: &mut Context, action: Action) {
        match (action, &self.shown) {
            (Action::Zoom, _) => self.table.toggle_zoom(ui),
            (Action::Edit, _) => self.edit(cx),
            (Action::Send, _) => send(cx),
            (Action::DenyCut, _) => {
                self.sheet.confirmed_whole().keep(cx);
                if !cx.any_board.sheet().is_ready() {
                    self.edit(cx);
                }
            }
            (Action::Odds, Shown::Odds) | (Action::Close, _) => self.show(ui, Shown::Verdict),
            (Action::Odds, _) if self.sheet.is_cut() => {}
            (Action::Odds, _) => self.show(ui, Shown::Odds),
            (Action::Explain, Shown::Proof(steps)) => {
                let mut steps = steps.clone();
                steps.advance();
                self.show(ui, Shown::Proof(steps));
            }
            (Action::Explain, _) => {
                let found = self.findings().filter(|found| !found.safe.is_empty());
                if let Some(hint) = found.and_then(|found| found.hint.clone()) {
                    self.table.choose(hint.square().unwrap_or(self.table.cursor));
                    self.show(ui, Shown::Proof(Steps::from_first_step(hint).into()));
                }
            }
        }
    }

    fn edit(&self, cx: &mut Context) {
        match self.place {
            Place::Alone => cx.push(Editor::new(cx)),
            Place::OverEditor => cx.back(),
        }
    }

    /// The proof for a certain square, and the risk of any other.
    fn ask_about(&mut self, ui: &mut Ui, square: Square) {
        let is_hidden = matches!(self.face(square), Face::Hidden | Face::Flag);
        let Some(found) = self.findings().filter(|_| is_hidden) else {
            return;
        };
        let position = self.sheet.trusted().without_flags();
        let Some(odds) = &found.odds else {
            self.shown = Shown::Thinking(Job::eager(mines::why_by_numbers(position, vec![square])));
            return;
        };
        match odds.risk(square) {
            Some(0.0 | 1.0) => {
                self.shown = Shown::Thinking(Job::eager(mines::why(position, square)))
            }
            Some(risk) => self.show(ui, Shown::Risk(risk)),
            None => {}
        }
    }

    fn board(&mut self, ui: &mut Ui) {
        if matches!(self.table.steer(ui), Some(Touch::Clicked | Touch::Entered)) {
            self.ask_about(ui, self.table.cursor);
        }
        let marks = self.marks();
        let note = |ui: &Ui, square| match self.shown {
            _ if self.sheet.is_left_out(square) => Some(ui.text(Text::AnyDoubtful).into()),
            Shown::Odds => coach::odds_text(ui, self.findings()?.odds.as_ref()?, square),
            _ => {
                marks.contains(&Mark::Safe.on(square)).then(|| ui.text(Text::AnySafeSquare).into())
            }
        };
        let is_ringed = self.table.describe(ui, &|square| self.face(square), &note);
        let view = &self.table.view;
        let draw_marks = |ui: &mut Ui| {
            if let (Shown::Odds, Some(Findings { odds: Some(odds), .. })) =
                (&self.shown, self.findings())
            {
                coach::draw_odds(ui, view, odds, &|square| self.face(square));
            }
            for square in self.sheet.left_out() {
                view.repaint(ui, square, Face::Question, None);
            }
            for &Marked { square, mark } in &marks {
                view.mark(ui, square, self.face(square), mark);
            }
        };
        self.table.draw(ui, &self.sheet, &draw_marks, &|ui, rect_of| {
            let shows_proof = matches!(self.shown, Shown::Proof(_));
            for &Marked { square, mark } in &marks {
                let colour = match mark {
                    Mark::Reason | Mark::Guess => Colour::GOLD,
                    Mark::Safe if !shows_proof => Colour::MINT,
                    _ => continue,
                };
                table::draw_frame(ui, rect_of(square), colour);
            }
            if is_ringed || shows_proof || matches!(self.shown, Shown::Risk(_) | Shown::Unsettled) {
                self.table.draw_cursor(ui, rect_of);
            }
        });
    }

    fn panel(&mut self, ui: &mut Ui, rect: Rect) {
        let inside = ui.panel(rect);
        let heading = self.heading(ui);
        let sentence = self.sentence(ui);
        let warnings = self.warnings(ui);
        let is_verdict = matches!(self.shown, Shown::Verdict);
        let is_good = is_verdict && self.findings().is_some_and(|found| !found.safe.is_empty());
        let style = if is_good { Style::new(Colour::MINT).bold().big() } else { Style::HEADING };
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            ui.text_line(area, &heading, style, TIGHT);
            // A warning comes before what could scroll out of sight.
            for warning in &warnings {
                let mut beside = *area;
                ui.canvas.icon(
                    Art::Warning,
                    Rect { h: LINE, ..beside.cut_left(9, GAP) },
                    1,
                    Colour::ORANGE,
                );
                ui.paragraph(&mut beside, warning, Style::HEADING, TIGHT);
                area.cut_top(beside.y - area.y, 0);
            }
            ui.paragraph(area, &sentence, Style::TEXT, 0);
        });
    }
}

impl Scene for Answer {
    fn is_single(&self) -> bool {
        self.place == Place::Alone
    }

    fn work(&mut self) -> bool {
        match &mut self.shown {
            Shown::Thinking(proof) => proof.advance(),
            _ => self.findings.advance(),
        }
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let sheet = cx.any_board.sheet();
        if !Rc::ptr_eq(&sheet, &self.sheet) {
            *self = Self::new(sheet, self.place);
        }
        match self.findings.result() {
            Some(Err(Impossible)) => self.edit(cx),
            Some(Ok(found)) if !self.has_told_verdict => {
                self.has_told_verdict = true;
                let square = found.hint.as_ref().and_then(Hint::square);
                self.table.choose(square.unwrap_or(self.table.cursor));
                self.show(ui, Shown::Verdict);
            }
            Some(Ok(_)) | None => {}
        }
        if let Shown::Thinking(job) = &self.shown
            && let Some(proof) = job.result().cloned()
        {
            let steps = proof.map(|hint| Steps::from_first_step(hint).into());
            self.show(ui, steps.map_or(Shown::Unsettled, Shown::Proof));
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::AnyTitle, WIDTH);
        let row = ui.metrics.target + GAP;
        // Whether there is a zoom button depends on the room that this leaves.
        let most = self.offers(Some(Button::new(Text::MinesFit).only(Art::Fit)));
        let buttons = ui.measure(area.w, &mut |ui, area| _ = ui.buttons(area, &most));
        let heights =
            PanelHeights { beside: 2 * row + 11 * LINE, below: buttons + 6 * LINE + 2 * RIM + GAP };
        let mut side = heights.cut(ui, &mut area);
        let has_room = self.table.has_room_for_two(area)
            && !matches!(self.shown, Shown::Odds | Shown::Proof(_));
        self.table.place(ui, area, self.sheet.snapshot.is_some() && has_room);
        self.board(ui);
        let mut pressed = ui.foot_buttons(&mut side, &self.offers(self.table.zoom_button(ui)));
        self.panel(ui, side);
        for (letter, action) in [('h', Action::Explain), ('o', Action::Odds), ('e', Action::Edit)] {
            pressed = pressed.or(ui.key(Key::Plain(letter)).then_some(action));
        }
        if !matches!(self.shown, Shown::Verdict) && ui.key(Key::Escape) {
            pressed = Some(Action::Close);
        }
        if let Some(action) = pressed {
            self.act(ui, cx, action);
        }
    }
}
