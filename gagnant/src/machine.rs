//! What the machine and its settings offer: memory, cores and a language.

#[cfg(feature = "locale")]
use crate::Lang;

/// The language that the user's locale asks for.
#[cfg(feature = "locale")]
pub fn language_of_locale() -> Option<Lang> {
    let set = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    Lang::from_tag(
        &["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)?,
    )
}

/// The least of the machine's memory, the container's or cluster job's share, and `ulimit`.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn usable_memory() -> u64 {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    const WHEN_UNKNOWN: u64 = 4 << 30;
    let Ok(mut system) = System::new() else { return WHEN_UNKNOWN };
    system.refresh_memory();
    let mut limits = vec![Some(system.total_memory())];
    if let Ok(pid) = sysinfo::get_current_pid() {
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[pid]),
            false,
            ProcessRefreshKind::nothing(),
        );
        limits.push(
            system.process(pid).and_then(|process| process.cgroup_limits()).map(|group| group.total_memory),
        );
    }
    #[cfg(all(unix, not(target_os = "openbsd")))]
    for resource in [rustix::process::Resource::As, rustix::process::Resource::Data] {
        limits.push(rustix::process::getrlimit(resource).current);
    }
    limits.into_iter().flatten().filter(|&bytes| bytes > 0).min().unwrap_or(WHEN_UNKNOWN)
}

/// Browsers do not tell; phones grant about this much.
#[cfg(target_family = "wasm")]
pub(crate) fn usable_memory() -> u64 {
    1 << 30
}
