"""The ideas by name. Each has a message `idea-NAME`, and these are the sentences that use it."""

from collections.abc import Iterable

from .reason import Reason

_SENTENCES = {
    "bidding": {
        "count": "",
        "long-suit-honours": "count-discounted",
        "table-total": "bid-low-table bid-high-table bid-full-table",
        "nil-hand": "",
        "lean-on-partner": "nil-leans",
        "bid-to-score": "",
        "blind-nil": "",
        "table-talk": "bid-adds-count",
        "blind-contract": "",
        "pass-dangers": "pass-spade pass-danger pass-empties pass-high nil-passes",
        "pass-back": "pass-to-ruff pass-guard pass-low pass-lowest",
    },
    "tricks": {
        "take-it": "why-win-last why-win-with-master why-risks-trick why-risks-beaten "
        "why-try-to-win why-capture why-capture-and-promote why-short-honour",
        "win-cheaply": "why-win-cheaply why-try-cheaply why-raise-cheaply why-cannot-win "
        "why-lead-under why-low-anyway why-keep-higher why-wait-for-higher why-loses-anyway",
        "partners-trick": "why-partner-has-it why-no-need-to-ruff why-leave-to-partner "
        "why-under-partner why-over-partner why-partners-is-as-good why-partners-may-do",
        "second-low": "why-second-low",
        "third-high": "why-third-high why-force-out why-cover-for-free",
        "finesse": "why-finesse why-trump-finesse",
        "tenace": "why-keep-tenace why-hold-honour why-safe-lead why-wait why-fate-foil-wins "
        "why-fate-guard-wins why-fate-spares-partner",
        "keep-master": "why-keep-master why-hold-master why-throw-a-loser why-keep-a-guard "
        "why-promote",
        "cash": "why-cash why-run-winners why-cash-anyway why-win-before-ruffs why-run-trumps "
        "why-take-the-lead",
        "knock-out": "why-knock-out why-lead-from-a-run why-cover-from-a-run",
        "long-suit": "why-long-suit why-lead-long",
        "throw-in": "why-throw-in",
        "lead-to-partner": "why-lead-to-partner why-lead-to-ruff why-lead-to-overruff "
        "why-fate-partners-suit why-cash-for-a-ruff",
    },
    "trumps": {
        "ruff": "why-ruff why-overruff why-ruff-partners why-ruff-cheaply why-only-trumps "
        "why-ruff-low-first",
        "ruff-high": "why-ruff-high why-ruff-higher why-ruff-low",
        "make-a-void": "why-make-a-void why-lone-loser why-cash-and-void",
        "draw-trumps": "why-draw-trumps why-pull-a-trump why-draw-for why-thin-trumps "
        "why-trumps-to-partner why-top-trump-first",
        "keep-trumps": "why-keep-trumps why-keep-top-trumps why-save-the-trump why-no-underruff "
        "why-would-be-overruffed why-trump-can-wait why-low-trump-first",
        "avoid-a-ruff": "why-avoid-a-ruff why-would-be-ruffed why-fate-they-ruff "
        "why-ruff-and-discard why-risks-ruff",
        "force": "why-force-a-trump why-ruff-to-force why-make-them-ruff",
    },
    "nils": {
        "nil-sheds": "why-nil-sheds why-nil-is-caught why-nil-ducks why-nil-hopes why-nil-trusts "
        "why-nil-never-ruffs",
        "nil-discards": "why-nil-discards why-nil-voids why-nil-unguarded why-nil-underruffs",
        "nil-leads": "why-nil-leads-low why-nil-leads-short why-nil-leads-middle",
        "cover": "why-cover-ahead why-cover-by-lead why-cover-takes-lead why-cover-keeps "
        "why-cover-cheaply why-leads-into-nil "
        "why-cover-ruffs why-cover-keeps-lead why-loses-the-lead why-cover-waits why-risks-nil",
        "rescue": "why-cover-rescues why-cover-voids why-cover-keeps-ruff",
        "cover-by-void": "why-cover-by-void",
        "cover-spades": "why-cover-spades why-cover-keeps-spades",
        "lead-low": "why-lead-middle why-lead-for-attack why-lead-low why-lead-lower "
        "why-lead-beneath why-lets-shed why-keep-low why-win-to-attack why-dump-high "
        "why-no-free-discard why-keep-the-bait why-no-shelter why-dump-idle why-unblock",
        "stay-under": "why-stay-under why-leave-nil why-frees-nil why-nil-stuck "
        "why-cover-is-to-come",
        "weak-suit": "why-try-this-suit why-weak-suit why-lead-untried why-likelier-suit "
        "why-fate-too-high why-fate-too-soon",
        "strip-cover": "why-strip-trumps why-lead-past-cover why-cover-would-ruff",
    },
    "bags": {
        "duck": "why-exit-to-few why-duck why-no-ruff why-takes-a-bag why-exit why-exit-to-ruff "
        "why-win-if-must why-top-trump-later",
        "unload": "why-unload why-win-high why-win-to-exit why-double-up why-lead-high-loser "
        "why-cash-then-exit",
        "shed-spade": "why-shed-spade why-lead-high-spade why-ruff-to-unload why-spend-trumps",
        "tenth-bag": "cause-last-bag cause-bags-near bid-bags-loom",
    },
    "reading": {
        "set-or-duck": "cause-set cause-set-by-one cause-set-too cause-set-either",
        "set-the-leader": "why-take-from-rival why-rival-has-lost-it cause-set-rival",
        "change-plan": "cause-bags-made",
        "count-spades": "why-out-of-trumps why-only-trumps-win read-spades read-spades-with "
        "read-long-spades",
        "infer": "read-void-likely read-void-by-discard read-holds-by-duck read-holds-by-bid "
        "read-went-over read-void-by-drop read-void-by-nil",
        "equals": "",
        "level": "",
        "forced": "",
        "judgement": "why-keep-the-higher why-keep-the-lower why-on-balance pass-on-balance "
        "why-fate-other-wins why-fate-other-loses why-fate-partner-wins why-fate-partner-loses "
        "why-fate-card-wins why-fate-foil-loses why-fate-guard-loses why-fate-card-loses "
        "why-fate-nil-ours why-fate-nil-theirs why-fate-ruff why-fate-partner-ruffs",
    },
}
TOPICS = {topic: list(entries) for topic, entries in _SENTENCES.items()}
ENTRY_OF = {
    code: entry
    for entries in _SENTENCES.values()
    for entry, codes in entries.items()
    for code in codes.split()
}


def drawn_on(reasons: Iterable[Reason], besides: str) -> tuple[str, ...]:
    entries = (ENTRY_OF.get(reason.code, besides) for reason in reasons)
    return tuple(dict.fromkeys(entry for entry in entries if entry != besides))
