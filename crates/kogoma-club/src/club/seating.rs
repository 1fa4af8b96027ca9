//! Which tablets a game is played on. A tablet shows one game at a time.

use super::{Pairing, Pupil, TabletId};

/// Two children who each have a tablet stay where they are. In one room, others meet at one
/// tablet, so that twelve children can play at once on six. Apart, they wait for their own.
pub(super) fn seat(pairings: &mut [Pairing], pupils: &[Pupil], one_room: bool) {
    let tablet_of = |id| pupils.iter().find(|pupil| pupil.id == id)?.tablet;
    let users = |tablet| pupils.iter().filter(|pupil| pupil.tablet == Some(tablet)).count();
    let own =
        |pairing: &Pairing| Some([tablet_of(pairing.pupils[0])?, tablet_of(pairing.pupils[1])?]);

    let mut unfinished: Vec<_> = pairings.iter_mut().filter(|it| it.result.is_none()).collect();
    for pairing in &mut unfinished {
        // A tablet that everyone has left may be broken, or on its way home.
        let stays = |at: &[TabletId; 2]| {
            own(pairing)
                .is_some_and(|own| *at == own || one_room && at[0] == at[1] && users(at[0]) > 0)
        };
        pairing.tablets = pairing.tablets.filter(stays);
    }
    let mut busy: Vec<_> = unfinished.iter().filter_map(|it| it.tablets).flatten().collect();
    for may_borrow in [false, true] {
        for pairing in unfinished.iter_mut().filter(|pairing| pairing.tablets.is_none()) {
            let Some(mut own) = own(pairing) else { continue };
            let is_free = |tablet: &TabletId| !busy.contains(tablet);
            pairing.tablets = if !one_room || own.iter().all(|&it| users(it) == 1 && is_free(&it)) {
                own.iter().all(is_free).then_some(own)
            } else {
                own.sort_by_key(|&tablet| users(tablet));
                let others = pupils.iter().filter_map(|pupil| pupil.tablet).filter(|_| may_borrow);
                own.into_iter().chain(others).find(is_free).map(|tablet| [tablet; 2])
            };
            busy.extend(pairing.tablets.into_iter().flatten());
        }
    }
}
