//! Grids whose size is in their type.

use gridbits::{Error, Grid, Op, OwnedGrid, Scale, picture, sized_picture};

#[test]
fn the_value_is_its_words_and_nothing_else() {
    assert_eq!(size_of::<Grid![64, 128]>(), 64 * 4 * 4);
    assert_eq!(size_of::<Grid![24, 10]>(), 24 * 4);
    assert_eq!(size_of::<Grid![2, 33]>(), 2 * 2 * 4);
}

#[test]
fn a_derived_default_has_its_size_and_can_be_drawn_on() {
    #[derive(Default)]
    struct Game {
        well: Grid![2, 3],
    }
    let mut game = Game::default();
    game.well.combine_at(&picture!["##"], (1, 1), Op::Union);
    assert_eq!(game.well, picture!["...", ".##"]);
}

#[test]
fn scaling_cannot_shrink_a_screen() {
    let mut screen = sized_picture!["#...", "...#"];
    let refusal = picture!["#"].scale_into(&mut screen, 2, Scale::Up);
    assert_eq!(refusal, Err(Error::SizeMismatch { found: (2, 2), expected: (2, 4) }));
    assert_eq!(screen, picture!["#...", "...#"]);
    picture![".#"].scale_into(&mut screen, 2, Scale::Up).unwrap();
    assert_eq!(screen, picture!["..##", "..##"]);
}

#[test]
fn it_mixes_with_the_other_storages() {
    let mut owned = OwnedGrid::<2>::new();
    let mut words = [0; 2];
    let mut lent = Grid::new_in(&mut words);
    let mut sized = <Grid![2, 3]>::new();
    sized_picture!["#..", ".##"].copy_into(&mut owned).unwrap();
    owned.copy_into(&mut lent).unwrap();
    sized.combine(&lent, Op::Xor).unwrap();
    assert_eq!(sized, picture!["#..", ".##"]);
}

#[test]
fn a_side_of_zero_makes_a_grid_with_no_cells() {
    assert_eq!(<Grid![0, 5]>::new().shape(), (0, 0));
    assert_eq!(<Grid![5, 0]>::new(), OwnedGrid::<1>::new());
}
