package array

import "slices"

// A visit is an array that is shown in place of another for a while.
type visit struct {
	home     Spec   // the other
	origin   Origin // of the other
	revision int    // while it lasts
}

// Visit shows nums until [Array.EndVisit]. An edit in between ends the visit too, and keeps its result.
func (a *Array) Visit(nums []int) {
	a.EndVisit()
	if slices.Equal(nums, a.nums) {
		return
	}
	home, origin := Spec{slices.Clone(a.nums), a.recipe}, a.Origin
	a.Replace(Spec{Nums: slices.Clone(nums)}, Visited, false)
	a.visit = visit{home, origin, a.revision}
}

// Visiting reports whether the cells are those of [Array.Visit].
func (a *Array) Visiting() bool { return a.visit.revision == a.revision }

// EndVisit brings back the array from before the visit, if there is one.
func (a *Array) EndVisit() {
	if a.Visiting() {
		a.Retract()
	}
	a.visit = visit{}
}

// Home returns the array as it is once any visit has ended.
func (a *Array) Home() Spec {
	if a.Visiting() {
		return a.visit.home
	}
	return a.Spec()
}

// HomeOrigin returns the origin of [Array.Home].
func (a *Array) HomeOrigin() Origin {
	if a.Visiting() {
		return a.visit.origin
	}
	return a.Origin
}
