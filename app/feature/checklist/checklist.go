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

// An Item is one thing to do.
type Item uint8

// The items, in the order in which to do them.
const (
	Tour Item = iota
	FirstProblem
	Explanation
	SecondProblem
)

// ids are the items' names in the stored record.
var ids = [...]string{"tour", "reach", "explained", "fewest"}

// A Checklist is the learner's progress.
type Checklist struct {
	progress
	record *store.Record
	out    *message.Outbox
}

type progress struct {
	done     [len(ids)]bool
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
func (c *Checklist) Newcomer() bool { return c.progress == progress{} }

// An Entry is an item as it is shown.
type Entry struct {
	ID, Label, Detail string
	Done              bool
	Next              bool // it is the first that is not done
}

// Entries returns the items.
func (c *Checklist) Entries() []Entry {
	entries := []Entry{
		Tour:          {Label: "Take the tour", Detail: "From the question to the greedy solution"},
		FirstProblem:  {Label: "Solve " + problem.Reach.Name, Detail: problem.Reach.Question},
		Explanation:   {Label: "Explain the solution", Detail: "Three questions that an interviewer asks"},
		SecondProblem: {Label: "Solve " + problem.Fewest.Name, Detail: problem.Fewest.Question},
	}
	if c.stop != "" && !c.done[Tour] {
		entries[Tour].Label = "Continue the tour"
	}
	if c.question > 0 && !c.done[Explanation] {
		entries[Explanation].Label = "Continue the questions"
	}
	for i, id := range ids {
		entries[i].ID, entries[i].Done, entries[i].Next = id, c.done[i], i == slices.Index(c.done[:], false)
	}
	return entries
}

// Open goes to where an item is done.
type Open Item

func (o Open) apply(c *Checklist) {
	stop := c.stop
	if c.done[Tour] {
		stop = lesson.TheProblem
	}
	c.out.Send([...]message.Message{
		Tour:          message.OpenTour(stop),
		FirstProblem:  message.Solve{Problem: problem.Reach},
		Explanation:   message.AskQuestions{},
		SecondProblem: message.Solve{Problem: problem.Fewest},
	}[o])
}

// Pass marks a problem as solved.
type Pass message.Passed

func (p Pass) apply(c *Checklist) {
	c.change(func() { c.done[slices.Index(ids[:], p.Problem.ID)] = true })
}

// NoteStop remembers a stop of the tour.
type NoteStop message.AtStop

func (n NoteStop) apply(c *Checklist) {
	c.change(func() { c.stop, c.done[Tour] = n.Topic, c.done[Tour] || n.Last })
}

// NoteAnswer remembers an answer to the interviewer. After the last, the questions start again.
type NoteAnswer message.Explained

func (n NoteAnswer) apply(c *Checklist) {
	c.change(func() {
		c.question = n.Question + 1
		if n.Last {
			c.question, c.done[Explanation] = 0, true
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
	values := url.Values{"stop": {string(c.stop)}}
	for i, id := range ids {
		if c.done[i] {
			values.Add("done", id)
		}
	}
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
	p.question = max(question, 0)
	for i, id := range ids {
		p.done[i] = slices.Contains(values["done"], id)
	}
	return true
}
