//! The wolf and the sheep that touch, or the fenced field.

use gridbits::judge::{Answer, Sheet};

use super::{Page, counted};
use crate::args::{FenceArg, WolvesStyle, verdicts};
use crate::failure::Failure;
use crate::solve::solve;

pub fn explain(
    page: &mut Page<'_>,
    sheet: &mut Sheet<'_>,
    style: &WolvesStyle,
) -> Result<(), Failure> {
    let standing = sheet.layers[2].count();
    let around_wolves = sheet.fences_around_wolves()?;
    let is_fenced = solve(sheet, style.fence)? == Answer(Some(true));
    page.draw_rows(sheet)?;
    writeln!(page.out)?;

    if let Some([(wolf_row, wolf_col), (row, col)]) = sheet.touching_pair()? {
        let wolf = format!("row {}, column {}", wolf_row + 1, wolf_col + 1);
        let sheep = format!("row {}, column {}", row + 1, col + 1);
        writeln!(
            page.out,
            "The wolf at {wolf} stands beside the sheep at {sheep}: no fence fits between."
        )?;
    } else {
        let added = sheet.layers[2].count() - standing;
        let built = counted(added, "fence");
        match style.fence {
            FenceArg::Wolves => {
                writeln!(page.out, "{built} (D), one on each empty cell beside a wolf.")
            }
            FenceArg::Sheep => {
                writeln!(page.out, "{built} (D), one on each empty cell beside a sheep.")
            }
            FenceArg::Minimum => {
                let saved = around_wolves - added;
                writeln!(
                    page.out,
                    "{built} (D), the fewest possible. Fencing every wolf takes {around_wolves}: {saved} saved."
                )
            }
        }?;
        if standing > 0 {
            writeln!(
                page.out,
                "That leaves out the {} that already stood.",
                counted(standing, "fence")
            )?;
        }
    }
    Ok(writeln!(page.out, "Answer: {}", verdicts(style.yes_no).word(is_fenced))?)
}
