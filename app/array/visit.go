package array

import "slices"

// A Reason says why a guest is shown in place of the user's own array.
type Reason uint8

const (
	NoVisit     Reason = iota
	Link               // the user has followed a link to it
	Sample             // it shows how the approaches differ
	FailingCase        // the user's code fails on it
	SlowCase           // the user's code is slow on it
	Example            // it is an example of the problem
	Hint               // a hint is drawn on it
	Tried              // the user's code has been run on it
	Fails              // a built-in approach gives a wrong answer for it
	TimesOut           // a built-in approach runs out of steps on it
)

// Brief reports whether the guest is an illustration of one view, which ends when that is left.
func (r Reason) Brief() bool { return r != NoVisit && r != Link }

// A guest is an array that is not the user's own. It never changes.
type guest struct {
	Spec
	reason   Reason
	revision int
	hidden   *guest // the link's array that a brief visit hides, if any
}

// Visit shows a copy of s as a guest, and leaves the own array and its history alone. The first
// edit makes the guest the own array, and undoing that edit restores the visit.
//
// A link takes the place of any other guest, and a brief visit that of another brief one. The
// array that they would hide is never a guest as well: visiting it only shows it again.
func (a *Array) Visit(s Spec, why Reason) {
	hidden, behind := a.link(), a.Opened()
	if why == Link {
		hidden, behind = nil, a.own.Spec
	}
	if nums := s.Make(); slices.Equal(nums, behind.Nums) {
		a.show(hidden)
	} else {
		a.show(&guest{Spec{nums, s.Recipe}, why, a.newRevision(), hidden})
	}
}

// EndVisit brings back what the guest hides, if there is a guest.
func (a *Array) EndVisit() {
	if a.guest != nil {
		a.show(a.guest.hidden)
	}
}

func (a *Array) show(g *guest) { a.modify(false, func() { a.guest, a.edited = g, -1 }) }

// Visiting returns why a guest is shown, or [NoVisit].
func (a *Array) Visiting() Reason {
	if a.guest == nil {
		return NoVisit
	}
	return a.guest.reason
}

// link returns the guest that came with a link, shown or hidden, or nil.
func (a *Array) link() *guest {
	if a.Visiting().Brief() {
		return a.guest.hidden
	}
	return a.guest
}

// OpenedByLink reports whether [Array.Opened] is the array of a link.
func (a *Array) OpenedByLink() bool { return a.link() != nil }

// Opened returns the array that is shown apart from any brief visit: that of a link, or else the own one.
func (a *Array) Opened() Spec {
	if a.OpenedByLink() {
		return a.link().Spec
	}
	return a.own.Spec
}

// Displaced returns the array of the user's making that the latest change has replaced
// while a guest hid it, or nil. The limits of [Array.Nums] apply to its cells.
func (a *Array) Displaced() *Spec { return a.displaced }

func (a *Array) noteDisplaced(old Own) {
	if old.Origin == Made {
		a.displaced = &old.Spec
	}
}
