//! Large arrays for the solvers.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use kogoma_rules::tr;
use memmap2::MmapMut;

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
