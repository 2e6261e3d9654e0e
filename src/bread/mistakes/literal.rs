//! One search for every step of every person, and one for every choice of a camp.

use super::Mistake::{self, *};
use crate::bread::solver::Town;
use crate::grid::{Direction, Grid, Point};
use itertools::iproduct;

pub(crate) type Order = [Direction; 4];

pub(super) const RIGHT_ORDER: Order =
    [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
const FAR: i32 = i32::MAX / 4;

/// How a cell that was never reached compares with the store itself, when both are a step away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unreached {
    Wins = -1,
    Ties = 0,
    Loses = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measured {
    Steps,
    Camps,
}

/// An order of cells. `rows` and `cols` are 1 for the smaller first, and -1 for the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CampOrder {
    pub column_first: bool,
    pub rows: i32,
    pub cols: i32,
}

/// Somebody enters or steps.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Move {
    pub minute: usize,
    pub person: usize,
    pub to: Point,
}

/// Somebody will never arrive. A real program may then hang, crash or print anything.
pub(super) struct Stuck {
    pub minute: usize,
    pub person: usize,
}

pub(super) struct Played {
    pub moves: Vec<Move>,
    pub end: Result<usize, Stuck>,
}

struct Game<'a> {
    town: &'a Town,
    mistakes: &'a [Mistake],
    closed: Grid<bool>,
    /// What was closed as each person entered. Only [`RoutePlannedOnce`] keeps it.
    closed_at_entry: Vec<Grid<bool>>,
    free_camps: Vec<Point>,
    people: Vec<Point>,
    minute: usize,
    moves: Vec<Move>,
}

/// The value in the mistake of this kind, if one is made.
macro_rules! form {
    ($game:expr, $kind:ident) => {
        $game.mistakes.iter().find_map(|&it| if let $kind(form) = it { Some(form) } else { None })
    };
}

pub(super) fn play(town: &Town, mistakes: &[Mistake]) -> Played {
    if let Some(&OffTheGrid(is_before)) = mistakes.iter().find(|it| matches!(it, OffTheGrid(_))) {
        return play_on_a_wider_grid(town, mistakes, i32::from(is_before));
    }
    let mut closed = Grid::new(town.size + 2, true);
    for (row, col) in iproduct!(1..=town.size, 1..=town.size) {
        closed[Point::new(row, col)] = false;
    }
    let mut game = Game {
        town,
        mistakes,
        closed,
        closed_at_entry: Vec::new(),
        free_camps: town.camps.clone(),
        people: Vec::new(),
        minute: 0,
        moves: Vec::new(),
    };
    let end = game.run();
    Played { moves: game.moves, end }
}

/// Plays in a town with one more row and column, where the real one lies `offset` from the corner.
fn play_on_a_wider_grid(town: &Town, mistakes: &[Mistake], offset: i32) -> Played {
    let moved = |at: Point, by: i32| Point::new(at.row + by, at.col + by);
    let all_moved = |cells: &[Point]| cells.iter().map(|&at| moved(at, offset)).collect();
    let wider = Town {
        size: town.size + 1,
        camps: all_moved(&town.camps),
        stores: all_moved(&town.stores),
    };
    let others: Vec<Mistake> =
        mistakes.iter().copied().filter(|it| !matches!(it, OffTheGrid(_))).collect();
    let mut played = play(&wider, &others);
    played.moves.iter_mut().for_each(|it| it.to = moved(it.to, -offset));
    played
}

impl Game<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn run(&mut self) -> Result<usize, Stuck> {
        let stores = &self.town.stores;
        let mut last_change = 0;
        while self.people != *stores && form!(self, MinutesCapped) != Some(self.minute) {
            self.minute += 1;
            let entered = self.people.len();
            if self.makes(EntersBeforeMoves) {
                self.enter()?;
            }
            let mut reached = Vec::new();
            for (person, &store) in stores.iter().enumerate().take(entered) {
                if self.people[person] == store {
                    continue;
                }
                // While nothing closes, whoever takes more steps than there are cells goes in circles.
                let is_circling = self.minute - last_change > self.town.size.pow(2) as usize;
                let to = self.step(person).filter(|_| !is_circling);
                self.people[person] = self.record(person, to)?;
                if self.people[person] == store {
                    reached.push(store);
                    self.closed[store] |= self.makes(StoreClosesAtOnce);
                }
            }
            if self.makes(StoreClosesAfterCampChoice) {
                self.enter()?;
            }
            for &store in &reached {
                self.closed[store] = !self.makes(StoreNeverCloses);
            }
            self.enter()?;
            if self.makes(EntersPastM) && entered == stores.len() {
                self.close_a_spare_camp();
            }
            if !reached.is_empty() || self.people.len() > entered {
                last_change = self.minute;
            }
        }
        Ok(self.minute)
    }

    fn record(&mut self, person: usize, to: Option<Point>) -> Result<Point, Stuck> {
        let minute = self.minute;
        let to = to.ok_or(Stuck { minute, person })?;
        self.moves.push(Move { minute, person, to });
        Ok(to)
    }

    /// Lets this minute's person enter, unless they have, or there is none.
    fn enter(&mut self) -> Result<(), Stuck> {
        let person = self.people.len();
        let Some(&store) = self.town.stores.get(person).filter(|_| person < self.minute) else {
            return Ok(());
        };
        let camp = self.record(person, self.choose_camp(store))?;
        self.people.push(camp);
        if !self.makes(CampTakenTwice) {
            self.free_camps.retain(|&other| other != camp);
        }
        self.closed[camp] = !self.makes(CampNeverCloses);
        if self.makes(RoutePlannedOnce) {
            self.closed_at_entry.push(self.closed.clone());
        }
        Ok(())
    }

    /// The store of somebody who does not exist is read as the first cell.
    fn close_a_spare_camp(&mut self) {
        let corner = Point::new(1, 1);
        let camp =
            if self.town.camps.contains(&corner) { Some(corner) } else { self.choose_camp(corner) };
        self.free_camps.retain(|&other| Some(other) != camp);
        camp.into_iter().for_each(|camp| self.closed[camp] = true);
    }

    fn choose_camp(&self, store: Point) -> Option<Point> {
        let first_found = form!(self, FirstCampFound);
        let mut walls = self.closed.clone();
        if self.makes(CampByManhattan) {
            walls.fill(Point::new(1, 1), Point::new(self.town.size, self.town.size), false);
        }
        let search = Search::new(self.town, &walls, store, first_found.unwrap_or(RIGHT_ORDER));
        let distance = |camp: Point| match search.distance_even_if_closed(camp) {
            FAR.. if self.makes(UnreachableCampIsNearest) => 0,
            distance => distance,
        };
        let CampOrder { column_first, rows, cols } =
            form!(self, OtherCampTie).unwrap_or(CampOrder {
                column_first: self.makes(CampTieByColumn),
                rows: 1,
                cols: if self.makes(CampTieByLargerColumn) { -1 } else { 1 },
            });
        let tie = |camp: Point| match first_found {
            Some(_) => (search.turn[camp], 0),
            None if column_first => (cols * camp.col, rows * camp.row),
            None => (rows * camp.row, cols * camp.col),
        };
        let camp =
            self.free_camps.iter().copied().min_by_key(|&camp| (distance(camp), tie(camp)))?;
        (distance(camp) < self.cap(Measured::Camps)).then_some(camp)
    }

    fn step(&self, person: usize) -> Option<Point> {
        let here = self.people[person];
        let store = self.town.stores[person];
        let mut walls = self.closed_at_entry.get(person).unwrap_or(&self.closed).clone();
        if self.makes(FreeCampBlocks)
            || (self.makes(FreeCampBlocksLate) && self.minute > self.town.stores.len() + 1)
        {
            self.free_camps.iter().for_each(|&camp| walls[camp] = true);
        }
        let on_grid =
            |at: Point| [at.row, at.col].iter().all(|it| (1..=self.town.size).contains(it));
        let around = form!(self, StepOrder).unwrap_or(RIGHT_ORDER).map(|way| here.step(way));
        let steps = (around.into_iter())
            .filter(|&to| !walls[to] || (self.makes(StepOntoClosedCell) && on_grid(to)));

        if let Some(must_get_nearer) = form!(self, StepByManhattan) {
            let to = steps.min_by_key(|to| to.distance(store))?;
            return (!must_get_nearer || to.distance(store) < here.distance(store)).then_some(to);
        }
        let to_parent = form!(self, StepToParent);
        let search = Search::new(self.town, &walls, store, to_parent.unwrap_or(RIGHT_ORDER));
        if search.distance_even_if_closed(here) > self.cap(Measured::Steps)
            && !self.makes(StepOntoClosedCell)
        {
            return None;
        }
        // Doubled, so that an unreached cell can come between the store and its neighbours.
        let rank = |to: Point| match (
            search.distance_even_if_closed(to),
            form!(self, UnreachableCellIsNearest),
        ) {
            _ if to_parent.is_some() => search.turn[to],
            (FAR.., Some(unreached)) => unreached as i32,
            (distance, _) => 2 * distance,
        };
        steps.min_by_key(|&to| rank(to)).filter(|&to| rank(to) < FAR)
    }

    /// The distance that a minimum starts from.
    fn cap(&self, measured: Measured) -> i32 {
        if self.makes(DistanceCapped(measured)) { 2 * self.town.size } else { FAR - 1 }
    }
}

/// A breadth-first search over the whole town.
struct Search<'a> {
    walls: &'a Grid<bool>,
    distance: Grid<i32>,
    /// How many cells were found before this one.
    turn: Grid<i32>,
}

impl<'a> Search<'a> {
    fn new(town: &Town, walls: &'a Grid<bool>, start: Point, order: Order) -> Search<'a> {
        let mut distance = Grid::new(town.size + 2, FAR);
        let mut turn = distance.clone();
        let mut queue = Vec::with_capacity(town.size.pow(2) as usize);
        queue.push(start);
        distance[start] = 0;
        let mut done = 0;
        while let Some(&from) = queue.get(done) {
            turn[from] = done as i32;
            done += 1;
            for way in order {
                let to = from.step(way);
                if !walls[to] && distance[to] == FAR {
                    distance[to] = distance[from] + 1;
                    queue.push(to);
                }
            }
        }
        Search { walls, distance, turn }
    }

    /// The length of a way that starts on `at`, which need not be open itself.
    fn distance_even_if_closed(&self, at: Point) -> i32 {
        if !self.walls[at] {
            return self.distance[at];
        }
        at.neighbours().into_iter().map(|next| self.distance[next] + 1).fold(FAR, i32::min)
    }
}
