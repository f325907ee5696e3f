//! Moving bits within and between words, portably or with the instructions that a processor has.

/// The operations that compilers do not find instructions for by themselves.
pub(super) trait Bits: Copy {
    /// Moves the `t`-th bit of `word` under `take` to the `t`-th place of `put`.
    fn transfer(self, word: u64, take: u64, put: u64) -> u64;

    /// Moves the `t`-th bit of `word` to the `t`-th place of `put`.
    #[inline(always)]
    fn deposit(self, word: u64, put: u64) -> u64 {
        self.transfer(word, u64::MAX >> (64 - put.count_ones()), put)
    }

    /// Asks for memory that will soon be read.
    #[inline(always)]
    fn prefetch(self, _address: *const u8) {}
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Portable;

impl Bits for Portable {
    /// A run of neighbouring bits at a time: the masks have few.
    #[inline(always)]
    fn transfer(self, word: u64, mut take: u64, mut put: u64) -> u64 {
        let mut moved = 0;
        while take != 0 {
            let (from, to) = (take.trailing_zeros(), put.trailing_zeros());
            let run = u64::MAX >> (64 - ((take >> from) & (put >> to)).trailing_ones());
            moved |= (word >> from & run) << to;
            take ^= run << from;
            put ^= run << to;
        }
        moved
    }
}

/// Proof that this processor has AVX2 and BMI2.
#[cfg(target_arch = "x86_64")]
#[derive(Debug, Clone, Copy)]
pub(super) struct Avx2(());

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        (present && !Self::emulates_bmi2()).then_some(Self(()))
    }

    /// Before Zen 3 (family 19h), AMD's `pext` and `pdep` are microcode that goes bit by bit.
    fn emulates_bmi2() -> bool {
        use std::arch::x86_64::__cpuid;
        let signature = __cpuid(1).eax;
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        matches!(&__cpuid(0).ebx.to_le_bytes(), b"Auth" | b"Hygo") && family < 0x19
    }

    /// Runs `work` compiled for these instructions, provided that all it calls is inlined.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only where `detect` found the three features.
        unsafe { enabled(work) }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
impl Bits for Avx2 {
    #[inline(always)]
    fn transfer(self, word: u64, take: u64, put: u64) -> u64 {
        use std::arch::x86_64::{_pdep_u64, _pext_u64};
        // SAFETY: `self` exists only where `detect` found BMI2.
        unsafe { _pdep_u64(_pext_u64(word, take), put) }
    }

    #[inline(always)]
    fn deposit(self, word: u64, put: u64) -> u64 {
        // SAFETY: `self` exists only where `detect` found BMI2.
        unsafe { std::arch::x86_64::_pdep_u64(word, put) }
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch reads nothing, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }
}

/// The eight bytes at `at`, first byte lowest.
#[inline(always)]
pub(super) fn word_at(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}

/// Words side by side, as many as a vector register holds.
pub(super) type Lanes = [u64; 4];

/// Transposes four 64 × 64 bit matrices at once, one in each lane.
#[inline(always)]
pub(super) fn transpose(square: &mut [Lanes; 64]) {
    swap_corners::<32>(square, 0x0000_0000_ffff_ffff);
    swap_corners::<16>(square, 0x0000_ffff_0000_ffff);
    swap_corners::<8>(square, 0x00ff_00ff_00ff_00ff);
    swap_corners::<4>(square, 0x0f0f_0f0f_0f0f_0f0f);
    swap_corners::<2>(square, 0x3333_3333_3333_3333);
    swap_corners::<1>(square, 0x5555_5555_5555_5555);
}

/// In each square of side `2 * HALF`, swaps the top right and bottom left quarters.
#[inline(always)]
fn swap_corners<const HALF: usize>(square: &mut [Lanes; 64], left: u64) {
    for rows in square.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = rows.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            let change: Lanes = std::array::from_fn(|lane| (top[lane] >> HALF ^ bottom[lane]) & left);
            *top = std::array::from_fn(|lane| top[lane] ^ change[lane] << HALF);
            *bottom = std::array::from_fn(|lane| bottom[lane] ^ change[lane]);
        }
    }
}
