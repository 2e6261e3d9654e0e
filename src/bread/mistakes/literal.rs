//! Simulates bread by brute force, with any set of mistakes: one BFS for every step of every
//! person, and one for every choice of a camp.

use super::catalogue::Mistake::{self, *};
use super::forms::{CampOrder, Greed, Measured, RIGHT_ORDER, Side};
use super::search::{FAR, Search};
use crate::bread::solver::Town;
use crate::grid::{Grid, Point};
use itertools::iproduct;
use std::borrow::Cow;
use std::mem::discriminant;

/// One person's move in one minute: entering on a camp, or stepping to a neighbouring cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Move {
    pub minute: usize,
    pub person: usize,
    pub to: Point,
}

/// The minute in which the simulation found that a person can never arrive. A real program with the
/// same mistakes may hang, crash or print anything.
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
    all_mistakes: &'a [Mistake],
    /// The mistakes that apply in the current minute: `all_mistakes`, except any that an [`OnlyIn`]
    /// limits to other minutes, such as those after the last person has entered.
    mistakes: Vec<Mistake>,
    closed: Grid<bool>,
    /// For each person, the cells that were closed when their route was planned. Filled only for
    /// [`RoutePlannedOnce`] and [`RouteMendedLate`], which follow an outdated route.
    closed_when_planned: Vec<Grid<bool>>,
    /// For [`SearchFrontWalks`]: the minute in which each person's BFS reached each cell, or 0.
    fronts: Vec<Grid<usize>>,
    free_camps: Vec<Point>,
    used_camps: Vec<Point>,
    people: Vec<Point>,
    minute: usize,
    moves: Vec<Move>,
}

/// The parameter of the mistake variant `$kind`, or `None` if that mistake does not apply in the
/// current minute. For example, `form!(self, StepOrder)` gives the wrong order of directions.
macro_rules! form {
    ($game:expr, $kind:ident) => {
        $game
            .mistakes
            .iter()
            .find_map(|&mistake| if let $kind(form) = mistake { Some(form) } else { None })
    };
}

pub(super) fn play(town: &Town, mistakes: &[Mistake]) -> Played {
    if let Some(&OffTheGrid(side)) =
        mistakes.iter().find(|mistake| matches!(mistake, OffTheGrid(_)))
    {
        return play_on_a_wider_grid(town, mistakes, i32::from(side == Side::BeforeTheFirst));
    }
    let side = town.size as usize + 2;
    let mut closed = Grid::new(side, side, true);
    closed.fill(Point::new(1, 1), Point::new(town.size, town.size), false);
    let mut game = Game {
        town,
        all_mistakes: mistakes,
        mistakes: mistakes.to_vec(),
        closed,
        closed_when_planned: Vec::new(),
        fronts: Vec::new(),
        free_camps: town.camps.clone(),
        used_camps: Vec::new(),
        people: Vec::new(),
        minute: 0,
        moves: Vec::new(),
    };
    let end = game.run();
    Played { moves: game.moves, end }
}

/// Simulates [`OffTheGrid`] by adding a row and a column to the town. `offset` is 1 to add them
/// before the first row and column, and 0 to add them after the last.
fn play_on_a_wider_grid(town: &Town, mistakes: &[Mistake], offset: i32) -> Played {
    let moved = |at: Point, by: i32| Point::new(at.row + by, at.col + by);
    let all_moved = |cells: &[Point]| cells.iter().map(|&at| moved(at, offset)).collect();
    let wider = Town {
        size: town.size + 1,
        camps: all_moved(&town.camps),
        stores: all_moved(&town.stores),
    };
    let others: Vec<Mistake> =
        mistakes.iter().copied().filter(|mistake| !matches!(mistake, OffTheGrid(_))).collect();
    let mut played = play(&wider, &others);
    played.moves.iter_mut().for_each(|step| step.to = moved(step.to, -offset));
    played
}

impl Game<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn run(&mut self) -> Result<usize, Stuck> {
        let stores = &self.town.stores;
        let last_minute = form!(self, MinutesCapped).map(|cap| cap.value(self.town.size) as usize);
        let mut last_change = 0;
        while self.people != *stores && last_minute != Some(self.minute) {
            self.start_minute();
            let entered = self.people.len();
            if self.makes(EntersBeforeMoves) {
                self.enter()?;
            }
            let mut reached = Vec::new();
            let mut order: Vec<usize> = (0..entered).collect();
            if self.makes(StoreClosesInRowOrder) {
                order.sort_by_key(|&person| self.people[person]);
            }
            for person in order {
                let store = stores[person];
                if self.people[person] == store {
                    continue;
                }
                // Detects an infinite loop: a person who takes more than N * N steps while no cell
                // closes must be walking in a cycle.
                let is_circling = self.minute - last_change > self.town.size.pow(2) as usize;
                let to = self.move_on(person).filter(|_| !is_circling);
                self.people[person] = self.record(person, to)?;
                if self.people[person] == store {
                    reached.push(store);
                    self.closed[store] |=
                        self.makes(StoreClosesAtOnce) || self.makes(StoreClosesInRowOrder);
                }
            }
            if self.all_mistakes.contains(&CampClosesLate) {
                self.used_camps.iter().for_each(|&camp| self.closed[camp] = true);
            }
            if self.makes(StoreClosesAfterCampChoice) {
                self.enter()?;
            }
            let stays_open = self.makes(StoreNeverCloses)
                || (self.makes(StoresCloseUntilM) && self.minute > stores.len());
            for &store in &reached {
                self.closed[store] = !stays_open;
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

    fn start_minute(&mut self) {
        self.minute += 1;
        self.mistakes.clear();
        self.mistakes.extend(self.all_mistakes);
        for mistake in self.all_mistakes {
            if let OnlyIn(kind, period) = *mistake
                && !period.has(self.minute, self.town.stores.len())
            {
                self.mistakes.retain(|mistake| discriminant(mistake) != kind);
            }
        }
    }

    fn record(&mut self, person: usize, to: Option<Point>) -> Result<Point, Stuck> {
        let minute = self.minute;
        let to = to.ok_or(Stuck { minute, person })?;
        self.moves.push(Move { minute, person, to });
        Ok(to)
    }

    /// Puts person t on a camp in minute t, if there is such a person. Only the first call in a
    /// minute acts, so an extra call before the moves models [`EntersBeforeMoves`].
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
        self.used_camps.push(camp);
        self.closed[camp] = !self.makes(CampNeverCloses) && !self.makes(CampClosesLate);
        if self
            .all_mistakes
            .iter()
            .any(|mistake| matches!(mistake, RoutePlannedOnce | RouteMendedLate))
        {
            self.closed_when_planned.push(self.closed.clone());
        }
        if self.all_mistakes.contains(&SearchFrontWalks) {
            self.fronts.push(Grid::new(self.closed.rows(), self.closed.cols(), 0));
            self.fronts[person][camp] = self.minute;
        }
        Ok(())
    }

    /// For [`EntersPastM`]: closes the camp that a person beyond the Mth would take. Their store is
    /// taken to be the top left cell, as if read from a zero-filled array.
    fn close_a_spare_camp(&mut self) {
        let corner = Point::new(1, 1);
        let camp =
            if self.town.camps.contains(&corner) { Some(corner) } else { self.choose_camp(corner) };
        self.free_camps.retain(|&other| Some(other) != camp);
        camp.into_iter().for_each(|camp| self.closed[camp] = true);
    }

    fn choose_camp(&self, store: Point) -> Option<Point> {
        let first_found = form!(self, FirstCampFound);
        let mut walls = Cow::Borrowed(&self.closed);
        if self.makes(CampByManhattan) {
            walls.to_mut().fill(
                Point::new(1, 1),
                Point::new(self.town.size, self.town.size),
                false,
            );
        }
        let search = Search::new(&walls, store, first_found.unwrap_or(RIGHT_ORDER));
        let keeps_zero = self.makes(ClosedCampIsNearest);
        let distance = |camp: Point| match search.distance_even_if_closed(camp) {
            _ if keeps_zero && walls[camp] => 0,
            FAR.. if keeps_zero || self.makes(UnreachableCampIsNearest) => 0,
            distance => distance,
        };
        let CampOrder { column_first, rows, cols } =
            form!(self, OtherCampTie).unwrap_or(CampOrder {
                column_first: self.makes(CampTieByColumn),
                rows: if self.makes(LastCampWins) { -1 } else { 1 },
                cols: if self.makes(CampTieByLargerColumn) || self.makes(LastCampWins) {
                    -1
                } else {
                    1
                },
            });
        let tie = |camp: Point| match first_found {
            Some(_) => (search.turn[camp], 0),
            None if column_first => (cols * camp.col, rows * camp.row),
            None => (rows * camp.row, cols * camp.col),
        };
        let camps = if keeps_zero { &self.town.camps } else { &self.free_camps };
        let camp = camps.iter().copied().min_by_key(|&camp| (distance(camp), tie(camp)))?;
        (distance(camp) < self.cap(Measured::Camps)).then_some(camp)
    }

    /// Where `person` is after this minute's move.
    fn move_on(&mut self, person: usize) -> Option<Point> {
        if self.makes(SearchFrontWalks) {
            return self.spread(person);
        }
        if self.makes(RoutePlannedOnce) {
            return self.step(person, &self.closed_when_planned[person]);
        }
        if self.makes(RouteMendedLate) {
            let planned = self.step(person, &self.closed_when_planned[person]);
            if planned.is_some_and(|to| !self.closed[to]) {
                return planned;
            }
            self.closed_when_planned[person] = self.closed.clone();
        }
        self.step(person, &self.closed)
    }

    /// For [`SearchFrontWalks`]: advances the BFS of `person` by one layer. Returns the cell of the
    /// new layer that is nearest to their store, which stands in for their position.
    fn spread(&mut self, person: usize) -> Option<Point> {
        let found_in = &mut self.fronts[person];
        let cells = iproduct!(1..=self.town.size, 1..=self.town.size);
        let is_next = |at: &Point| {
            let is_beside = at.neighbours().iter().any(|&next| found_in[next] == self.minute - 1);
            is_beside && found_in[*at] == 0 && !self.closed[*at]
        };
        let layer: Vec<Point> =
            cells.map(|(row, col)| Point::new(row, col)).filter(is_next).collect();
        layer.iter().for_each(|&at| found_in[at] = self.minute);
        layer.into_iter().min_by_key(|at| at.distance(self.town.stores[person]))
    }

    /// The cell that `person` steps to when `closed` marks the walls, or `None` if they are stuck.
    fn step(&self, person: usize, closed: &Grid<bool>) -> Option<Point> {
        let here = self.people[person];
        let store = self.town.stores[person];
        let mut walls = Cow::Borrowed(closed);
        if self.makes(FreeCampBlocks)
            || (self.makes(FreeCampBlocksLate) && self.minute > self.town.stores.len() + 1)
        {
            self.free_camps.iter().for_each(|&camp| walls.to_mut()[camp] = true);
        }
        let on_grid =
            |at: Point| [at.row, at.col].iter().all(|index| (1..=self.town.size).contains(index));
        let around = form!(self, StepOrder).unwrap_or(RIGHT_ORDER).map(|way| here + way.step());
        let steps = (around.into_iter())
            .filter(|&to| !walls[to] || (self.makes(StepOntoClosedCell) && on_grid(to)));

        if let Some(greed) = form!(self, StepByManhattan) {
            let to = steps.min_by_key(|to| to.distance(store))?;
            let is_nearer = to.distance(store) < here.distance(store);
            return (is_nearer || greed == Greed::Nearest).then_some(to);
        }
        let to_parent = form!(self, StepToParent);
        let search = Search::new(&walls, store, to_parent.unwrap_or(RIGHT_ORDER));
        if search.distance_even_if_closed(here) > self.cap(Measured::Steps)
            && !self.makes(StepOntoClosedCell)
        {
            return None;
        }
        // The person steps to the cell of lowest rank. Distances to the store are doubled, so that
        // a cell that the BFS missed can rank 1, between the store (0) and its neighbours (2).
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

    /// The initial minimum distance when the simulated program seeks the nearest step or camp: too
    /// small under [`DistanceCapped`], and otherwise above every real distance.
    fn cap(&self, measured: Measured) -> i32 {
        let cap = form!(self, DistanceCapped).filter(|&(_, capped)| capped == measured);
        cap.map_or(FAR - 1, |(cap, _)| cap.value(self.town.size))
    }
}
