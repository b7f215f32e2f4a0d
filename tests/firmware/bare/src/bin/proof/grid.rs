use core::convert::Infallible;
use core::hash::{Hash, Hasher};

use bare::any;
use gridbits::*;

use crate::{Owned, iterator, show};

pub fn prove() {
    bare::call_each_method::<gridbits::Inline<100>, 1>();
    bare::call_each_method::<&mut [u32], 1>();
    // Small kernels are compiled for each size in a type, and some differ if a row is one word.
    bare::call_each_method::<gridbits::Array<24, 10, 1>, 1>();
    bare::call_each_method::<gridbits::Array<48, 84, 3>, 1>();
    let grid = any::<&Owned>;
    prove! {
        words_for(any(), any()), show::<Error>(), grid().shape(), any::<&mut Owned>().view_mut(),
        any::<Direction>().offset(), any::<Direction>().opposite(), any::<Direction>().step(any()),
        any::<Neighbours>().directions(), to_offset(any()), show::<Owned>(), grid().into_iter(),
        Rect::new(any(), any()), any::<Rect>().contains(any()), any::<Rect>().is_empty(), any::<Rect>().pages(),
        Owned::with_size(any(), any()), Owned::with_const_size::<10, 10>(),
        Grid::from_words_mut(any(), any(), any()), grid().copy_into(any::<&mut ViewMut<'_>>()),
        any::<Rect>().whole_bytes(), Rect::clipped(any(), any()), scratch::close(any(), any(), any()),
        <Grid![24, 10]>::new(), <Grid![24, 10]>::default(), <Error as From<Infallible>>::from as fn(_) -> _,
        any::<&mut Owned>().import_samples(any::<&[i16]>(), any(), any::<fn(i16) -> bool>()),
        Owned::new(), Owned::default(), Owned::from_picture(any()), Grid::new_in(any()),
        Grid::from_words(any(), any(), any()), any::<GridRef<'_>>().get(any()),
        grid().rows(), grid().cols(), grid().clone(), *grid() == any::<GridRef<'_>>(),
        grid().hash(&mut any::<&mut dyn Hasher>()),
        iterator::<Cells<'_>>(),
    }
}
