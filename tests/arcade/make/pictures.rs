//! The manual's pictures, taken from a running arcade. The pupils are invented.

use std::collections::HashMap;

use super::svg;
use crate::support::*;

const PUPILS: [&str; 10] = [
    "Ana Ribeiro",
    "Bruno Costa",
    "Camila Soto",
    "Daniel Okafor",
    "Elif Yilmaz",
    "Felipe Rojas",
    "Grace Miller",
    "Hugo Peña",
    "Inês Duarte",
    "Jun Tanaka",
];
const CAPITALS: [(&str, &str); 8] = [
    ("Peru", "Lima"),
    ("Chile", "Santiago"),
    ("Bolivia", "Sucre"),
    ("Cuba", "Havana"),
    ("Colombia", "Bogotá"),
    ("Ecuador", "Quito"),
    ("Venezuela", "Caracas"),
    ("Angola", "Luanda"),
];
const SLIDES: &str = "left\ndown\nright\ndown\n";

fn save(name: &str, picture: String) {
    std::fs::write(format!("docs/pictures/{name}.svg"), picture).unwrap();
}

async fn take(name: &str, session: &mut Session) {
    session.look_on(1500).await;
    save(name, svg::still(session.terminal.screen()));
}

struct Class {
    arcade: Arcade,
    teacher: Client,
    pupils: Vec<Client>,
}

impl Class {
    async fn new() -> Self {
        let arcade = Arcade::start(&[
            "games=[]",
            WEB,
            "public_host=arcade.example.org:22",
            "web_url=https://arcade.example.org",
            "limits.channel_seconds=600",
        ]);
        let mut pupils = Vec::new();
        for slip in arcade.roster(&format!("name,class\n{},5B", PUPILS.join(",5B\n"))) {
            pupils.push(arcade.pupil(&slip).await);
        }
        let teacher = arcade.teacher("Eva", "5B").await;
        Self {
            arcade,
            teacher,
            pupils,
        }
    }

    async fn set_homework(&self, words: &str) -> String {
        let set = self
            .teacher
            .rows(&format!("admin homework set 5B {words}"))
            .await;
        format!("homework {}", text(&set[0]["code"]))
    }

    /// The pupil plays in lines, so as not to be marked a program, and the teacher reads the questions.
    async fn do_quiz(&self, pupil: &Client, homework: &str, misses: usize) {
        let mut quiz = pupil.lines(homework).await;
        quiz.expect("Type help").await;
        let mut watcher = self
            .teacher
            .lines(&format!(
                "watch {} --json",
                text(&pupil.whoami().await["name"])
            ))
            .await;
        for asked in 0.. {
            let is_next = |state: &Value| {
                state["type"] == "state" && (asked == 0 || state["played"] != json!([]))
            };
            let view = watcher.object_where(is_next).await["view"].take();
            let Some(prompt) = view["prompt"].as_str() else {
                break;
            };
            let is_right = |choice: &Value| *choice == HashMap::from(CAPITALS)[prompt];
            let choice = view["choices"]
                .as_array()
                .unwrap()
                .iter()
                .position(|choice| is_right(choice) == (asked >= misses));
            quiz.send(&format!("{}\n", choice.unwrap() + 1)).await;
        }
        watcher.channel.close().await.unwrap();
    }

    /// Returns the projector's screen and every pupil's session, at the start.
    async fn gather_for_a_race(&self) -> (String, Session, Vec<Session>) {
        let mut projector = self
            .teacher
            .screen("race 2048 --tile 64 --class 5B --watch")
            .await;
        projector.see("enter ").await;
        let code = text(&self.teacher.rows("races").await[0]["code"]).to_owned();
        let mut racers = Vec::new();
        for pupil in &self.pupils {
            racers.push(pupil.lines(&format!("enter {code}")).await);
        }
        projector.see("10 at the start").await;
        (code, projector, racers)
    }
}

#[tokio::test]
#[ignore = "writes into the repository"]
async fn a_teachers_week_in_each_language() {
    let class = Class::new().await;
    let Class {
        teacher, pupils, ..
    } = &class;
    let deck = CAPITALS
        .map(|(country, capital)| format!("{country},{capital}\n"))
        .concat();
    teacher
        .feed("admin deck import capitals -", &deck)
        .await
        .ok();
    let quiz = class
        .set_homework("quiz --deck capitals --due monday --goal 6")
        .await;
    let tiles = class.set_homework("2048 --due friday --goal 200").await;
    for (pupil, misses) in pupils.iter().zip([0, 2, 1, 4, 0, 1, 3, 0, 2]) {
        class.do_quiz(pupil, &quiz, misses).await;
    }
    for (pupil, rounds) in pupils.iter().rev().zip([20, 14, 5, 25, 16, 12, 18, 6]) {
        pupil
            .feed(&tiles, &(SLIDES.repeat(rounds) + "resign\n"))
            .await
            .ok();
    }

    let (code, mut projector, mut racers) = class.gather_for_a_race().await;
    projector.press("\r", "Starts in").await;
    for (racer, rounds) in racers.iter_mut().zip([5, 22, 2, 12, 1, 7, 1, 3, 1, 1]) {
        racer.send(&SLIDES.repeat(rounds)).await;
    }
    projector.see("at the finish").await;
    for lang in ["en", "es", "pt"] {
        let mut screen = teacher.screen(&format!("watch {code} --lang {lang}")).await;
        take(&format!("race.{lang}"), &mut screen).await;
        screen.send("\x03").await;
    }
    projector.press("x", "for everyone?").await;
    projector.press("y", "race again").await;
    for racer in &mut racers {
        racer.end().await;
    }

    let mut playing = Vec::new();
    for (pupil, command) in pupils.iter().zip([
        "play quiz",
        "play 2048",
        "",
        "play chem-memotest --vs bot:easy",
        "play quiz",
        "play fifteen",
        "",
        "play connect-four --vs bot:easy",
    ]) {
        playing.push(pupil.screen(command).await);
    }
    for (lang, marks) in [("en", "Marks"), ("es", "Notas"), ("pt", "Notas")] {
        let mut page = teacher.screen(&format!("class --lang {lang}")).await;
        take(&format!("class.{lang}"), &mut page).await;
        page.click(marks).await;
        take(&format!("marks.{lang}"), &mut page).await;
        page.send("\x03").await;
    }
}

#[derive(Default)]
struct Film {
    frames: Vec<(u64, vt100::Screen)>,
    length: u64,
}

impl Film {
    /// Records a session for a while, at a frame every `step` milliseconds.
    async fn roll(&mut self, session: &mut Session, millis: u64, step: u64) {
        for _ in 0..millis / step {
            session.look_on(step).await;
            self.frames
                .push((self.length, session.terminal.screen().clone()));
            self.length += step;
        }
    }
}

#[tokio::test]
#[ignore = "writes into the repository"]
async fn the_film_in_the_readme() {
    let class = Class::new().await;
    let ana = class.arcade.player("Ana").await;
    let tom = class.arcade.player("Tom").await;
    beat(&tom, &class.pupils[0]).await;
    beat(&ana, &class.pupils[1]).await;
    score_in_2048(&ana).await;
    let mut film = Film::default();

    let mut rival = tom.lines("play connect-four --seat 2").await;
    rival.table_code().await;
    let mut lobby = ana.screen("").await;
    lobby.see("Tom is waiting").await;
    film.roll(&mut lobby, 2000, 2000).await;

    let mut four = ana.screen("play connect-four --seat 1").await;
    four.see("Your turn").await;
    for (own, rivals) in [("4", "5"), ("5", "6"), ("7", "6"), ("6", "7"), ("3", "7")] {
        four.send(own).await;
        rival.send(&format!("{rivals}\n")).await;
        four.look_on(900).await;
    }
    film.roll(&mut four, 700, 700).await;
    four.send("7").await;
    film.roll(&mut four, 600, 60).await;
    film.roll(&mut four, 2400, 200).await;

    let mut tiles = ana.screen("play 2048 --seed 3").await;
    tiles.send(&"asds".repeat(35)).await;
    tiles.look_on(1000).await;
    for slide in ["d", "s", "a", "d", "s"] {
        tiles.send(slide).await;
        film.roll(&mut tiles, 450, 75).await;
    }

    let mut chem = tom
        .screen("play chem-memotest --vs bot:hard --seed 2")
        .await;
    chem.send("\rl\r").await;
    chem.look_on(8000).await;
    for key in ["j\r", "l\r"] {
        chem.send(key).await;
        film.roll(&mut chem, 1200, 100).await;
    }

    let (_, mut projector, mut racers) = class.gather_for_a_race().await;
    projector.press("\r", "Starts in").await;
    projector.see_no("Starts in").await;
    projector.look_on(1000).await;
    for _ in 0..6 {
        for (racer, slides) in racers.iter_mut().zip([3, 8, 2, 6, 1, 5, 1, 4, 2, 1]) {
            racer
                .send(&String::from_iter(
                    SLIDES.split_inclusive('\n').cycle().take(slides + 2),
                ))
                .await;
        }
        film.roll(&mut projector, 900, 150).await;
    }
    save("arcade", svg::film(&film.frames, film.length));
}
