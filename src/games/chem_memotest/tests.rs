//! Chem Memotest's own cases.

use proptest::prelude::*;

use super::cards::{Card, Effect, Hand};
use super::rules::{ChemMemotest, Illegal, Move, Note};
use crate::games::conformance::{numbered, options, start};
use crate::games::decks::{built_in, sample};
use crate::games::grid::{BadPick, Picks, Spot};
use crate::games::interface::Game;
use crate::games::{Chance, Deck, Item, Level, Rules, Seed, Turn};
use crate::model::{Lang, Seat, Word};
use crate::seeded;
use crate::text::keep_language;

const ME: Seat = Seat::First;

fn with_cards(options: &str, seed: u64) -> ChemMemotest {
    let mut game: ChemMemotest = start(options, seed);
    game.sides[ME].hand = Hand([50; 4]);
    game
}

fn turn(game: &mut ChemMemotest, seat: Seat, cell: usize) -> Result<Vec<Note>, Illegal> {
    let picks = Picks::one(game.sides[seat].tiles.shape, cell);
    game.play(seat, &Move::Tiles(picks))
}

/// Misses with the last two pairs, and returns the notes of the second tile.
fn miss(game: &mut ChemMemotest, seat: Seat) -> Vec<Note> {
    let pairs = game.sides[seat].tiles.solution();
    turn(game, seat, pairs[6][0]).unwrap();
    turn(game, seat, pairs[7][0]).unwrap()
}

#[test]
fn a_pair_keeps_the_turn_and_a_miss_passes_it() {
    let mut game: ChemMemotest = start("mode=turns", 1);
    for cell in game.sides[ME].tiles.solution()[0] {
        turn(&mut game, ME, cell).unwrap();
    }
    assert_eq!(
        (game.turn(ME), game.standing().scores.0),
        (Turn::Go, [1, 0])
    );
    miss(&mut game, ME);
    assert_eq!(
        Seat::BOTH.map(|seat| game.turn(seat)),
        [Turn::Wait, Turn::Go]
    );
}

#[test]
fn in_a_race_a_miss_rests_one_player_and_replay_spares_one_rest() {
    let mut game = with_cards("", 1);
    game.play(ME, &Move::Card(Card::Replay)).unwrap();
    miss(&mut game, ME);
    assert_eq!(game.turn(ME), Turn::Go);
    miss(&mut game, ME);
    assert!(matches!(
        Seat::BOTH.map(|seat| game.turn(seat)),
        [Turn::Rest(_), Turn::Go]
    ));
    game.rested(ME);
    assert_eq!(
        game.view(None).boards[ME].concat().iter().flatten().count(),
        2,
        "the miss shows until the next move"
    );
}

#[test]
fn a_card_must_be_held_and_played_between_attempts() {
    let mut game = with_cards("odds=0,0,0,0", 1);
    assert_eq!(
        game.play(Seat::Second, &Move::Card(Card::Toti)).err(),
        Some(Illegal::NotHeld(Card::Toti))
    );
    turn(&mut game, ME, 0).unwrap();
    assert_eq!(
        game.play(ME, &Move::Card(Card::Toti)).err(),
        Some(Illegal::MidAttempt)
    );
    assert_eq!(
        turn(&mut game, ME, 0).err(),
        Some(Illegal::BadPick(BadPick::FaceUp(Spot(1, 4))))
    );
}

#[test]
fn fatality_turns_the_top_row_into_the_left_column_of_the_board_that_it_hits() {
    let mut game = with_cards("", 1);
    turn(&mut game, Seat::Second, 1).unwrap();
    let own = game.sides[ME].tiles.clone();
    game.play(ME, &Move::Card(Card::Fatality)).unwrap();
    assert_eq!(
        (game.view(None).open[Seat::Second], &game.sides[ME].tiles),
        (Some(4), &own)
    );
}

#[test]
fn a_rivals_card_leaves_a_missed_pair_showing_and_ones_own_turns_it_back() {
    for card in [Card::Layout, Card::Toti, Card::Fatality] {
        let mut game = with_cards("", 1);
        for seat in Seat::BOTH {
            miss(&mut game, seat);
            game.rested(seat);
        }
        game.play(ME, &Move::Card(card)).unwrap();
        assert_eq!(
            game.view(None).missed.clone().map(|cells| cells.len()).0,
            [0, 2]
        );
    }
}

#[test]
fn cards_come_at_the_set_odds_and_at_most_one_a_turn() {
    let mut game: ChemMemotest = start("odds=40,0,10,25", 1);
    for _ in 0..4000 {
        let before: u32 = game.sides[ME].hand.0.iter().sum();
        miss(&mut game, ME);
        assert!(
            game.rested(ME).len() <= 1 && game.sides[ME].hand.0.iter().sum::<u32>() <= before + 1
        );
    }
    for (count, percent) in game.sides[ME].hand.0.into_iter().zip([40, 0, 10, 25]) {
        assert!(
            count.abs_diff(40 * percent) <= 3 * percent.max(count.min(30)),
            "{count} at {percent}%"
        );
    }
}

#[test]
fn only_the_hard_bot_follows_a_mirror_or_a_transposition() {
    let finds_the_pair = |level, card, seed| {
        let mut game = with_cards("size=medium cards-hit=own odds=0,0,0,0", seed);
        let mut bot = game
            .bot(level, ME, Chance::new(Seed::numbered(seed)))
            .unwrap();
        let pairs = game.sides[ME].tiles.solution();
        let mut notes = Vec::new();
        for (cell, other) in pairs[0].into_iter().zip([pairs[1][0], pairs[2][0]]) {
            for cell in [cell, other] {
                notes.extend(turn(&mut game, ME, cell).unwrap());
            }
            game.rested(ME);
        }
        notes.extend(game.play(ME, &Move::Card(card)).unwrap());
        game.sides[ME].hand = Hand::default();
        for _ in 0..2 {
            for note in &notes {
                bot.note(note);
            }
            let step = bot.choose(&game.view(Some(ME)), &false.into()).unwrap();
            notes = game.play(ME, &step).unwrap();
        }
        game.standing().scores[Seat::First] == 1
    };
    let finds = |level, card| {
        (0..10)
            .filter(|seed| finds_the_pair(level, card, *seed))
            .count()
    };
    for card in [Card::Toti, Card::Fatality] {
        assert_eq!(finds(Level::Hard, card), 10);
        // A bot that has lost track may still be lucky.
        assert!(finds(Level::Medium, card) <= 2 && finds(Level::Easy, card) <= 2);
    }
    assert!(finds(Level::Hard, Card::Layout) <= 2);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_element_lies_exactly_twice_after_any_cards(
        size in prop::sample::select(vec!["short", "medium", "long"]),
        cards in prop::collection::vec(0..4_usize, 0..20),
        seed: u64,
    ) {
        let mut game = with_cards(&format!("size={size} cards-hit=own"), seed);
        for card in cards {
            game.play(ME, &Move::Card(Card::WORDS[card].0)).unwrap();
        }
        for cell in game.sides[ME].tiles.solution().concat() {
            turn(&mut game, ME, cell).unwrap();
        }
        let faces = game.view(None).boards[ME].concat().into_iter().flatten();
        let symbols: Vec<_> = faces.map(|face| face.content.element().unwrap().symbol()).collect();
        prop_assert!(symbols.iter().all(|symbol| symbols.iter().filter(|other| *other == symbol).count() == 2));
        prop_assert_eq!(game.standing().winner, Some(ME));
    }

    #[test]
    fn a_mirror_or_a_transposition_twice_restores_the_board(seed: u64) {
        let before = start::<ChemMemotest>("size=medium", seed).sides[ME].tiles.clone();
        for effect in [Effect::LeftRight, Effect::TopBottom, Effect::Transposed] {
            let mut tiles = before.clone();
            tiles.rearrange(|cell| effect.partner(before.shape, cell));
            prop_assert_ne!(&tiles, &before);
            tiles.rearrange(|cell| effect.partner(before.shape, cell));
            prop_assert_eq!(&tiles, &before);
        }
    }
}

fn on_deck(deck: &Deck, typed: &str, seed: u64) -> Result<ChemMemotest, Illegal> {
    let spec = &ChemMemotest::SPEC;
    ChemMemotest::start(&numbered(spec, &options(spec, typed).with_deck(deck), seed))
}

#[test]
fn a_deck_needs_the_short_board_and_eight_items_with_texts_of_their_own() {
    let seven = "a=1;b=2;c=3;d=4;e=5;f=6;g=7";
    for eighth in ["h=7", "h=a", "h=h"] {
        assert_eq!(
            on_deck(&sample(&format!("{seven};{eighth}")), "", 0).err(),
            Some(Illegal::DeckTooSmall)
        );
    }
    // Taken first, the last item would leave too few.
    let deck = sample(&format!("{seven};A=8;1=2"));
    assert!((0..50).all(|seed| on_deck(&deck, "", seed).is_ok()));
    assert_eq!(
        on_deck(&deck, "size=medium", 0).err(),
        Some(Illegal::DeckNeedsShort)
    );
}

#[test]
fn a_term_pairs_with_its_answer_and_a_view_says_no_more_than_the_tiles_do() {
    let families = built_in("families").unwrap();
    let mut game = on_deck(families, "mode=solo", 1).unwrap();
    let shape = game.sides[ME].tiles.shape;
    for pair in game.sides[ME].tiles.solution() {
        for cell in pair {
            game.play(ME, &Move::Tiles(Picks::one(shape, cell)))
                .unwrap();
        }
        let mut view = serde_json::to_value(game.view(Some(ME))).unwrap();
        keep_language(&mut view, Lang::Es);
        let texts = pair.map(|cell| view["boards"][0][cell / 4][cell % 4].as_str().unwrap());
        let is_it = |item: &Item| {
            [&item.term, &item.answer]
                .iter()
                .all(|side| texts.contains(&side.text(Lang::Es)))
        };
        assert!(families.items.iter().any(is_it), "{texts:?}");
        assert_eq!(view["met"], serde_json::json!([]));
    }
    assert!(game.standing().over);
}
