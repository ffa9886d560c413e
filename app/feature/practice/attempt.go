package practice

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store"
)

// An attempt is an unfinished exercise of making the jumps or predicting, as it is stored.
// Making its moves again restores it.
type attempt struct {
	nums   []int
	mode   link.Mode
	lesson *lesson.Lesson // the lesson to predict, or the default one in any other mode
	moves  []move
}

// Limits on the stored attempts.
const (
	maxAttempts = 8 // so that each of several tabs can have its own
	maxMoves    = 2000
)

// A move is a [Pick] or a [Button].
type move interface {
	makeIn(Exercise)
	id() string
}

func (n Pick) id() string   { return strconv.Itoa(int(n)) }
func (b Button) id() string { return buttonIDs[b] }

// buttonIDs are the buttons' names in the stored record.
var buttonIDs = [...]string{
	TakeBack: "back", ToggleImpossible: "impossible", AskHint: "hint", GiveUp: "give-up",
	Continue: "continue", SayTrue: "true", SayFalse: "false", Submit: "submit",
}

func parseMove(id string) (m move, ok bool) {
	if b := slices.Index(buttonIDs[:], id); b >= 0 {
		return Button(b), true
	}
	n, err := strconv.Atoi(id)
	return Pick(n), err == nil
}

func (a attempt) encode() string {
	line := link.EncodeArray(array.Spec{Nums: a.nums}) + "&mode=" + a.mode.ID() + "&algo=" + a.lesson.ID
	for _, m := range a.moves {
		line += "&move=" + m.id()
	}
	return line
}

func decodeAttempt(line string) (a attempt, ok bool) {
	l := link.Parse(line)
	values, err := url.ParseQuery(line)
	if err != nil || l.Array == nil || len(l.Errors) > 0 || l.Mode == link.Cards || !CanPredict(l.Lesson) {
		return a, false
	}
	a = attempt{nums: l.Array.Nums, mode: l.Mode, lesson: l.Lesson}
	for _, id := range values["move"] {
		m, known := parseMove(id)
		if !known {
			return a, false
		}
		a.moves = append(a.moves, m)
	}
	return a, true
}

// sameExercise reports whether both attempts have the same mode, lesson and array.
func (a attempt) sameExercise(other attempt) bool {
	return a.mode == other.mode && a.lesson == other.lesson && slices.Equal(a.nums, other.nums)
}

// attempts returns the stored attempts, the latest first.
func (p *Practice) attempts() []attempt { return store.ReadLines(p.records.attempts, decodeAttempt) }

// currentAttempt returns the attempt at the exercise that is shown.
func (p *Practice) currentAttempt() attempt {
	a := attempt{p.Array.Nums(), p.Mode, lesson.Default(), p.moves}
	if p.Mode == link.Predict {
		a.lesson = p.Lesson
	}
	return a
}

// resumeAttempt makes the stored moves in an exercise that has just been started.
func (p *Practice) resumeAttempt() {
	current := p.currentAttempt()
	for _, a := range p.attempts() {
		if a.sameExercise(current) {
			p.moves = a.moves
		}
	}
	for _, m := range p.moves {
		m.makeIn(p.exercise)
	}
}

// saveAttempt stores the current attempt as the latest, or removes it if it has no moves or too many.
func (p *Practice) saveAttempt() {
	current := p.currentAttempt()
	var kept []attempt
	changed := len(current.moves) > 0 && len(current.moves) <= maxMoves && len(current.nums) <= maxPredict
	if changed {
		kept = append(kept, current)
	}
	for _, a := range p.attempts() {
		if a.sameExercise(current) {
			changed = true
		} else if len(kept) < maxAttempts {
			kept = append(kept, a)
		}
	}
	if changed {
		store.WriteLines(p.records.attempts, kept, attempt.encode)
	}
}

// dropAttempt forgets the moves of the current attempt.
func (p *Practice) dropAttempt() {
	p.moves = nil
	p.saveAttempt()
}
