//! Choosing a game's options. They last for the visit.

use parlour_engine::setting::{Kind, Setting};
use parlour_engine::wording::{excerpt, printable};
use parlour_engine::words::{DIGRAPHS, LANGUAGE, WORD_COLUMN};
use parlour_play::policy::HouseRules;

use super::{Room, Step};

impl Room {
    pub(super) fn house_rules(&self) -> HouseRules {
        self.house_rules.get(self.game.name).cloned().unwrap_or_default()
    }

    /// The one option that is switched in the game's own menu.
    pub(super) fn hard_mode(&self) -> Option<Setting> {
        self.game
            .settings()
            .find(|setting| setting.kind == Kind::Flag && setting.key == "hard" && !setting.secret)
    }

    /// Those under "House rules". A date has its own way to play, a list is too long to type, and the
    /// others say how a list is read.
    pub(super) fn other_options(&self) -> impl Iterator<Item = Setting> {
        let elsewhere = [Some(LANGUAGE), Some(DIGRAPHS), Some(WORD_COLUMN), self.hard_mode()];
        let is_offered =
            |setting: &Setting| !setting.secret && !matches!(setting.kind, Kind::Date | Kind::List);
        self.game
            .settings()
            .filter(is_offered)
            .filter(move |setting| !elsewhere.contains(&Some(*setting)))
    }

    /// "Width: 7", "Hard mode: off"
    pub(super) fn option_label(&self, setting: &Setting) -> String {
        let rules = self.house_rules();
        let value = match (setting.kind, rules.get(setting.key)) {
            (Kind::Flag, chosen) => {
                if chosen.is_some() {
                    "on"
                } else {
                    "off"
                }
            }
            (_, chosen) => chosen.or(setting.default).unwrap_or("as usual"),
        };
        format!("{}: {}", setting.label, excerpt(value))
    }

    pub(super) fn switch(&mut self, setting: &Setting) {
        let is_on = self.house_rules().get(setting.key).is_some();
        self.choose_option(setting, if is_on { "off" } else { "on" });
    }

    pub(super) fn take_option(&mut self, setting: &Setting, answer: &str) {
        if self.choose_option(setting, answer).is_some() {
            self.go(Step::HouseRules);
            // The next value to be changed may mend it, so this is no refusal.
            if let Err(cause) = self.trial() {
                self.say(format!("As they stand, no game can start. {}", cause.for_player()));
            }
        }
    }

    fn choose_option(&mut self, setting: &Setting, answer: &str) -> Option<()> {
        let chosen = self.house_rules.entry(self.game.name).or_default().choose(setting, answer);
        self.accept(chosen.map_err(|cause| cause.for_player()))
    }

    pub(super) fn reset_options(&mut self) {
        for setting in self.other_options().collect::<Vec<_>>() {
            self.choose_option(&setting, "");
        }
    }

    pub(super) fn announce_house_rules(&mut self) {
        let rules = self.house_rules();
        for setting in self.game.settings() {
            match (setting.kind, rules.get(setting.key)) {
                (_, None) | (Kind::Grid, _) => {}
                (Kind::Flag, _) => self.say(format!("{} is on.", setting.label)),
                (_, Some(value)) => self.say(format!("{}: {}.", setting.label, printable(value))),
            }
        }
    }
}

pub(super) fn question(setting: &Setting) -> String {
    let usual = if matches!(setting.kind, Kind::Choice(_)) {
        ""
    } else {
        " Just press Enter to keep to the usual."
    };
    format!("{}.{usual}", setting.description())
}
