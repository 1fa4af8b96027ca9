//! Large arrays for the solvers.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use kogoma_rules::tr;
use memmap2::MmapMut;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::Error;

/// An array that starts as zeros, on huge pages where the system has them.
/// Unlike a `Vec`, it reports a lack of memory instead of aborting.
pub(crate) struct Zeroed<T> {
    map: MmapMut,
    item: PhantomData<T>,
}

impl<T: Pod> Zeroed<T> {
    pub fn new(len: usize) -> Result<Self, Error> {
        let bytes = len.saturating_mul(size_of::<T>());
        let map = MmapMut::map_anon(bytes).map_err(|cause| {
            Error::TooLarge(tr!(
                "cannot get {} MiB more memory: {cause}",
                "メモリをあと{} MiB確保できません: {cause}",
                bytes >> 20
            ))
        })?;
        // Only advice: without it random reads are slower, and nothing else changes.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map, item: PhantomData })
    }
}

impl<T: Pod> Deref for Zeroed<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map)
    }
}

impl<T: Pod> DerefMut for Zeroed<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map)
    }
}

/// The bytes that are free and that `KOGOMA_MEMORY_MIB` allows, or `None` where neither says.
pub(crate) fn free_memory() -> Option<u64> {
    let allowed =
        std::env::var("KOGOMA_MEMORY_MIB").ok().and_then(|it| it.trim().parse::<u64>().ok());
    allowed
        .map(|mebibytes| mebibytes.saturating_mul(1 << 20))
        .into_iter()
        .chain(unused_memory())
        .min()
}

fn unused_memory() -> Option<u64> {
    let refresh = RefreshKind::nothing().with_memory(MemoryRefreshKind::everything());
    let system = System::new_with_specifics(refresh).ok()?;
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let free = system.available_memory().saturating_add(system.free_swap());
    (system.total_memory() > 0).then_some(free.min(container))
}
