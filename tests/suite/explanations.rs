//! Tests of `--explain`, whose output is parsed and checked against the statements' rules.

use crate::common::unruly::{self, roll};
use crate::common::{BINARIES, BREAD, Binary, LUNCH, PICKUP, rounds};
use itertools::Itertools;
use judge_solutions::{bread, lunch, pickup};
use oorandom::Rand32;

fn explain(binary: Binary, input: &str) -> String {
    let text = binary.run(&["--explain"], input).ok();
    for line in text.lines() {
        assert!(line.is_ascii() && line.len() <= 80 && line == line.trim_end(), "{line:?}");
    }
    text
}

fn numbers(line: &str) -> Vec<i32> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn every_legal_input_is_drawn_and_ends_with_its_answer() {
    for binary in BINARIES {
        let golden = binary.golden("largest").0;
        for input in binary.sample()[..rounds(100)].iter().cloned().chain([golden]) {
            let text = explain(binary, &input);
            assert!(!text.contains("too large"), "{input}");
            let is_answer =
                |line: &&str| line.starts_with(|c: char| c == '#' || c.is_ascii_digit());
            let answers: Vec<&str> = text.lines().filter(is_answer).collect();
            assert_eq!(answers.join("\n") + "\n", (binary.library)(input.as_bytes()).unwrap());
            assert_eq!(text.lines().last(), answers.last().copied());
        }
    }
}

#[test]
fn korean_has_the_same_pictures_in_the_same_columns() {
    use unicode_width::UnicodeWidthStr;
    for binary in BINARIES {
        for input in &binary.sample()[..rounds(20)] {
            let korean = binary.run(&["--explain", "--lang", "ko"], input).ok();
            let english = explain(binary, input);
            let is_picture = |line: &&str| line.is_ascii() && !line.contains(['(', '-']);
            assert!(
                korean.lines().filter(is_picture).all(|line| english.contains(line)),
                "{korean}"
            );
            // A timeline draws waiting as `www`.
            let has_words = |line: &str| {
                let mut triples = line.as_bytes().windows(3);
                triples.any(|triple| triple.iter().all(u8::is_ascii_lowercase) && triple != b"www")
            };
            assert!(korean.lines().all(|line| line.width() <= 80 && !has_words(line)), "{korean}");
            for (heading, row) in
                korean.lines().tuple_windows().filter(|(line, _)| line.contains("이동 완료"))
            {
                assert_eq!(heading.width(), row.len());
            }
        }
    }
}

#[test]
fn one_step_is_singular() {
    assert!(explain(BREAD, "2 1  1 0  0 0  1 2").contains(", 1 step from store"));
}

#[test]
fn bread_tells_of_camps_cuts_and_arrivals() {
    // Person 1 closes (2, 2) in minute 3, which person 2 was about to cross.
    let text = explain(BREAD, "3 2  0 0 0  0 0 0  1 0 1  2 2  2 1");
    let story = "\
Minute 2
  person 1 steps up to (2, 1): a tie with right
  person 2 enters camp (3, 3), 3 steps from store (2, 1)
       1   2   3
   1   .   .   .
   2 S@1  S1   .
   3   #   . #@2

Minute 3
  person 2 steps up to (2, 3): a tie with left
  person 1 arrives at store (2, 2)
       1   2   3
   1   .   .   .
   2  S2 #@1  @2
   3   #   .   #

Minute 4
  person 2 finds the route closed at (2, 2), goes on by (1, 3)
";
    assert!(text.contains(story), "{text}");
    let tie = "camp (3, 1), 2 steps from store (2, 2)\n    as near, but later by row, then column: (3, 3)\n";
    assert!(text.contains(tie), "{text}");
}

#[test]
fn bread_tells_of_a_step_onto_a_closing_store() {
    // Person 2 detours round (4, 1), and steps on (4, 2) just as person 3 arrives at that store.
    let text =
        explain(BREAD, "5 3  0 0 0 1 1  0 0 0 0 0  0 0 0 0 0  0 0 0 0 1  0 0 0 0 0  4 1  5 1  4 2");
    let story = "\
Minute 9
  person 2 steps onto store (4, 2), which closes only after all moves
  person 3 arrives at store (4, 2)
";
    assert!(text.contains(story), "{text}");
}

#[test]
fn one_case_of_several() {
    let (input, output) = LUNCH.golden("official");
    let text = LUNCH.run(&["--explain", "--case", "4"], &input).ok();
    assert!(text.starts_with("Case 4\n") && text.matches("Case").count() == 1, "{text}");
    assert_eq!(text.lines().last(), output.lines().nth(3));
    let run = LUNCH.run(&["--case", "11"], &input);
    assert_eq!(
        (run.status, &*run.stderr),
        (Some(1), "error: no case 11: the input has 10 cases\n")
    );
}

#[test]
fn pickup_tells_of_covered_edges_and_the_other_way() {
    // The perimeter equals that of the bounding box, 2 * (8 + 9) = 34, so the other way is 34 - 15.
    let text = explain(PICKUP, "[[2,1,7,5],[6,4,10,10]] 3 1 7 10");
    assert!(
        text.contains("\n    (6, 5)-(7, 5) (7, 4)-(7, 5) (6, 4)-(7, 4) (6, 4)-(6, 5)\n"),
        "{text}"
    );
    assert!(text.ends_with("The other way round takes 19 steps.\n\n15\n"), "{text}");
}

#[test]
fn bread_frames_show_each_person_where_they_are() {
    for input in &BREAD.sample()[..rounds(40)] {
        let journal = bread::solve(&bread::parse(input.as_bytes()).unwrap()).unwrap();
        let text = explain(BREAD, input);
        let frames: Vec<&str> = text.split("\nMinute ").collect();
        assert_eq!(frames.len(), journal.minutes + 1);
        for (person, trip) in (1..).zip(&journal.trips) {
            for (frame, at) in frames[person..].iter().zip(&trip.path) {
                let row = frame.lines().find(|line| line.starts_with(&format!("{:>4} ", at.row)));
                let label = row.unwrap().split_whitespace().nth(at.col as usize).unwrap();
                let crowd = frame.split_once(&format!("@@ at ({}, {}):", at.row, at.col));
                match crowd.map(|(_, rest)| numbers(rest.split("@@").next().unwrap())) {
                    Some(crowd) => {
                        assert!(label.ends_with("@@") && crowd.contains(&(person as i32)))
                    }
                    None => assert!(label.ends_with(&format!("@{person}")), "{frame}"),
                }
            }
        }
    }
}

#[test]
fn bread_shows_the_minutes_before_a_cut_off() {
    for (input, error) in [
        ("3 2  0 1 0  0 0 0  0 0 1  2 1  1 1", "error: person 2 is cut off in minute 4"),
        ("3 3  0 1 0  1 0 0  0 0 1  1 3  3 1  1 1", "error: person 3 is cut off in minute 3"),
    ] {
        let run = BREAD.run(&["--explain"], input);
        assert_eq!(run.status, Some(1));
        assert!(run.stdout.contains("Minute 3\n") && !run.stdout.contains("Minute 4"), "{run:?}");
        assert!(run.stderr.starts_with(error), "{run:?}");
    }
}

/// Checks the schedule that `--explain` prints for one lunch room against the statement's rules.
/// Returns how many people had to wait at a full stair.
fn replay(input: &str) -> usize {
    let room = &lunch::parse(input.as_bytes()).unwrap()[0];
    let text = explain(LUNCH, input);
    let table = text.lines().skip_while(|line| !line.starts_with(" person")).skip(1);
    let (mut seen, mut descents) = (Vec::new(), Vec::new());
    for line in table.take_while(|line| line.contains('(')) {
        let [person, row, col, arrive, start, done] = numbers(line)[..] else { panic!("{line}") };
        let index = usize::from(line.contains('B'));
        let stair = room.stairs[index];
        assert_eq!(arrive, (row - stair.at.row).abs() + (col - stair.at.col).abs());
        assert!(start > arrive && done == start + stair.length, "{line}");
        seen.push((row, col));
        descents.push((index, arrive, start, done));
        if let Some(bar) =
            text.lines().find(|l| l.starts_with(&format!("{:>5} ", format!("@{person}"))))
        {
            let minute_of = |mark| bar[9..].find(mark).unwrap() as i32;
            assert_eq!(
                (minute_of('.'), minute_of('#'), bar.len() as i32 - 9),
                (arrive, start, done)
            );
        } else {
            assert!(text.contains("The timeline is too large"));
        }
    }
    assert!(seen.into_iter().sorted().eq(room.people.iter().map(|at| (at.row, at.col))));
    for &(stair, arrive, start, _) in &descents {
        let load = |t| descents.iter().filter(|d| d.0 == stair && (d.2..d.3).contains(&t)).count();
        assert!(load(start) <= 3 && (arrive + 1..start).all(|minute| load(minute) == 3), "{text}");
    }
    let last = descents.iter().map(|descent| descent.3).max().unwrap();
    assert!(text.ends_with(&format!("\n#1 {last}\n")));
    descents.iter().filter(|descent| descent.2 > descent.1 + 1).count()
}

#[test]
fn lunch_schedules_obey_the_rules() {
    let rng = &mut Rand32::new(7);
    let waited = (0..rounds(300)).map(|_| {
        let n = roll(rng, 3, 25);
        let people = roll(rng, 1, (n * n - 2).min(60));
        replay(&unruly::lunch(rng, 1, n, people, 10))
    });
    assert!(waited.sum::<usize>() > rounds(1000));
}

#[test]
fn pickup_draws_the_third_example_with_y_up() {
    let text = explain(PICKUP, "[[1,1,5,7]] 1 1 4 7");
    let top = "   7  ************I---+\n      *...............|\n";
    let bottom = "   1  C---------------+\n\n   x  1           4   5\n";
    assert!(text.contains(top) && text.contains(bottom), "{text}");
    assert!(text.contains("(1, 1) -6-> (1, 7) -3-> (4, 7)\n"), "{text}");
}

#[test]
fn pickup_corners_add_up_for_any_rectangles() {
    let rng = &mut Rand32::new(8);
    let mut routes = 0;
    for case in 0..rounds(300) {
        let input = unruly::pickup(rng, 1 + case % 8, [4, 30, 1000][case % 3]);
        let Ok(terrains) = pickup::parse(input.as_bytes()) else { continue };
        let text = explain(PICKUP, &input);
        let Some((_, route)) = text.split_once("between them:\n") else { continue };
        let (route, rest) = route.split_once("The other way").unwrap();
        let (_, answer) = rest.split_once("\n\n").unwrap();
        let corners = numbers(route).chunks(3).map(|leg| (leg[0], leg[1])).collect_vec();
        let ends = [terrains[0].character, terrains[0].item].map(|at| (at.x, at.y));
        assert_eq!([corners[0], corners[corners.len() - 1]], ends);
        let legs =
            corners.iter().tuple_windows().map(|(a, b)| (a.0.abs_diff(b.0), a.1.abs_diff(b.1)));
        assert!(legs.clone().all(|(dx, dy)| (dx == 0) != (dy == 0)));
        assert_eq!(format!("{}\n", legs.map(|(dx, dy)| dx + dy).sum::<u32>()), answer);
        routes += 1;
    }
    assert!(routes > rounds(50), "{routes}");
}

#[test]
fn a_large_input_gets_the_events_alone() {
    let rng = &mut Rand32::new(9);
    let steps = (0..40).map(|i| [i, i, i + 2, i + 2]).collect_vec();
    for (binary, input, event) in [
        (
            BREAD,
            unruly::town(300, &[0], &[89_999]),
            "Minute 599\n  person 1 arrives at store (300, 300)",
        ),
        (LUNCH, unruly::lunch(rng, 1, 1000, 5, 1000), "steps on"),
        (PICKUP, unruly::terrain(&steps, [0, 0, 1, 2]), "(0, 0) -2-> (0, 2) -1-> (1, 2)"),
    ] {
        let text = explain(binary, &input);
        assert!(text.contains("too large to draw") && text.contains(event), "{text}");
        assert!(text.lines().count() < 20, "{text}");
    }
}
