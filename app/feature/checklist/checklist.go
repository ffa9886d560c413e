// Package checklist remembers how far a learner has come, so that they can go on where they stopped.
package checklist

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/store"
)

// The IDs of the items that are no problem. They are stored, so they never change.
const (
	Tour        = "tour"
	Explanation = "explained"
)

// A Checklist is the learner's progress.
type Checklist struct {
	progress
	record *store.Record
	out    *message.Outbox
}

type progress struct {
	done     []string     // the IDs of the items that are done
	stop     lesson.Topic // the latest of the tour; "" before its start
	question int          // the index of the interviewer's question to go on with
}

// New returns the checklist of a newcomer.
func New(s *store.Store, out *message.Outbox) *Checklist {
	return &Checklist{record: s.Record("jumpgame.checklist"), out: out}
}

// An Action is a change of the checklist, or a use of it.
type Action interface{ apply(*Checklist) }

// Update applies an action.
func (c *Checklist) Update(a Action) { a.apply(c) }

// Newcomer reports whether the learner has neither begun the tour nor done anything else.
func (c *Checklist) Newcomer() bool { return len(c.done) == 0 && c.stop == "" && c.question == 0 }

// An Entry is an item as it is shown.
type Entry struct {
	ID, Label, Detail string
	Done              bool
	Next              bool // it is the first that is not done
}

// Entries returns the items in the order in which to do them: the tour, and each problem.
// The interviewer's questions follow the problem that they are about.
func (c *Checklist) Entries() []Entry {
	tour := Entry{ID: Tour, Label: "Take the tour", Detail: "From the question to the greedy solution"}
	if c.stop != "" && !c.isDone(Tour) {
		tour.Label = "Continue the tour"
	}
	questions := Entry{ID: Explanation, Label: "Explain the solution",
		Detail: "Three questions that an interviewer asks"}
	if c.question > 0 && !c.isDone(Explanation) {
		questions.Label = "Continue the questions"
	}
	entries := []Entry{tour}
	for _, p := range problem.All {
		entries = append(entries, Entry{ID: p.ID, Label: "Solve " + p.Name, Detail: p.Question})
		if p == problem.Default {
			entries = append(entries, questions)
		}
	}
	doneSoFar := true
	for i, e := range entries {
		done := c.isDone(e.ID)
		entries[i].Done, entries[i].Next = done, doneSoFar && !done
		doneSoFar = doneSoFar && done
	}
	return entries
}

func (p *progress) isDone(id string) bool { return slices.Contains(p.done, id) }

func (p *progress) markDone(id string) {
	if !p.isDone(id) {
		p.done = append(p.done, id)
	}
}

// Open goes to where the item with this ID is done.
type Open string

func (id Open) apply(c *Checklist) {
	switch p, isProblem := problem.ByID(string(id)); {
	case isProblem:
		c.out.Send(message.Solve{Problem: p})
	case id == Explanation:
		c.out.Send(message.AskQuestions{})
	case c.isDone(Tour):
		c.out.Send(message.OpenTour(lesson.TheProblem))
	default:
		c.out.Send(message.OpenTour(c.stop))
	}
}

// Pass marks a problem as solved.
type Pass message.Passed

func (p Pass) apply(c *Checklist) { c.change(func() { c.markDone(p.Problem.ID) }) }

// NoteStop remembers a stop of the tour.
type NoteStop message.AtStop

func (n NoteStop) apply(c *Checklist) {
	c.change(func() {
		c.stop = n.Topic
		if n.Last {
			c.markDone(Tour)
		}
	})
}

// NoteAnswer remembers an answer to the interviewer. After the last, the questions start again.
type NoteAnswer message.Explained

func (n NoteAnswer) apply(c *Checklist) {
	c.change(func() {
		c.question = n.Question + 1
		if n.Last {
			c.question = 0
			c.markDone(Explanation)
		}
	})
}

// NextQuestion returns the index of the interviewer's question to go on with.
func (c *Checklist) NextQuestion() int { return c.question }

// Sync takes up the stored progress.
type Sync struct{}

func (Sync) apply(c *Checklist) { c.record.Read(c.decode) }

// change changes the stored progress, which another tab may have added to.
func (c *Checklist) change(f func()) {
	Sync{}.apply(c)
	f()
	values := url.Values{"stop": {string(c.stop)}, "done": c.done}
	if c.question > 0 {
		values.Set("question", strconv.Itoa(c.question))
	}
	c.record.Write(values.Encode())
}

func (p *progress) decode(body string) bool {
	values, err := url.ParseQuery(body)
	if err != nil || !values.Has("stop") {
		return false
	}
	p.stop = lesson.Topic(values.Get("stop"))
	question, _ := strconv.Atoi(values.Get("question"))
	p.question, p.done = max(question, 0), values["done"]
	return true
}
