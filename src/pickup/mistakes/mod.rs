//! The statement played literally, and the mistakes that people make in it.

mod literal;
mod parting;

use super::input::{self, spot};
use super::solver::Terrain;
use crate::Error;
use crate::grid::Direction;
use crate::problem::KnownMistake;
use itertools::chain;
use literal::{Board, Overflow, Way};

/// A way to get the rules wrong. Some come in several forms, which [`Mistake::all`] lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(private_interfaces, reason = "the forms of a mistake are free to change")]
pub enum Mistake {
    /// Marks boundary points at scale 1, and so jumps a gap of one unit.
    NotDoubled,
    /// Walks along edges that another rectangle covers.
    CoveredEdge,
    /// Takes the first way round that it finds.
    #[non_exhaustive]
    OneWayRound(Way),
    /// Doubles the coordinates, and returns the doubled length.
    NotHalved,
    /// Crashes, or stops short, at coordinate 50.
    #[non_exhaustive]
    ArrayTooSmall(Overflow),
}

use Mistake::*;

impl Mistake {
    /// Every mistake in each of its forms.
    pub fn all() -> Vec<Mistake> {
        chain![
            [NotDoubled, CoveredEdge, NotHalved],
            Direction::orders().map(Way::FirstOf).map(OneWayRound),
            [Way::Clockwise, Way::Anticlockwise].map(OneWayRound),
            [
                Overflow::StopsShort,
                Overflow::WhenMarking,
                Overflow::WhenSearching,
                Overflow::AfterTheItem
            ]
            .map(ArrayTooSmall),
        ]
        .collect()
    }

    /// The name that a report gives it, such as `not-doubled`.
    pub fn name(self) -> &'static str {
        match self {
            NotDoubled => "not-doubled",
            CoveredEdge => "covered-edge",
            OneWayRound(_) => "one-way-round",
            NotHalved => "not-halved",
            ArrayTooSmall(_) => "array-too-small",
        }
    }
}

/// The length of the walk by the textbook's doubled grid, with `mistakes` made. It shares no logic
/// with [`solve`](super::solve). `None` means that the search does not get to the item.
///
/// # Errors
///
/// If the terrain is invalid.
pub fn play(terrain: &Terrain, mistakes: &[Mistake]) -> Result<Option<usize>, Error> {
    input::check_limits(terrain)?;
    let board = Board::new(terrain, &[]);
    for (name, at) in [("character", terrain.character), ("item", terrain.item)] {
        if !board.is_marked(board.point(at)) {
            return Err(Error::new(format!("the {name} at {} is not on the boundary", spot(at))));
        }
    }
    Ok(Board::new(terrain, mistakes).answer())
}

impl KnownMistake for Mistake {
    type Case = Terrain;
    const ALL: fn() -> Vec<Mistake> = Mistake::all;
    const NAME: fn(Mistake) -> &'static str = Mistake::name;

    fn advice(self) -> String {
        let text = match self {
            NotDoubled => {
                "Your program joins any two boundary points that are one unit apart.\nDouble all coordinates, so that a gap of one unit has a point in it."
            }
            CoveredEdge => {
                "Your program walks along edges that lie inside another rectangle.\nClear every rectangle's inside after all the edges are marked."
            }
            OneWayRound(_) => {
                "Your program takes the first way round that it finds.\nIt should take the shorter of the two."
            }
            NotHalved => {
                "Your program returns twice the length, as counted on a doubled grid.\nIt should halve that."
            }
            ArrayTooSmall(_) => {
                "Your program has no room for coordinate 50, or for the point beyond it.\nDoubled, that is index 100, so an array needs 102 places."
            }
        };
        text.to_owned()
    }

    fn excludes(self, other: Mistake) -> bool {
        (self, other) == (NotDoubled, NotHalved)
    }

    fn predict(terrains: &[Terrain], mistakes: &[Mistake]) -> Option<Vec<i64>> {
        terrains.iter().map(|it| Some(Board::new(it, mistakes).answer()? as i64)).collect()
    }

    fn parting(self, terrains: &[Terrain]) -> Option<String> {
        parting::parting(terrains.first()?, self)
    }
}
