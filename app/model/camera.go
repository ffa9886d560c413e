package model

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

// A Camera is the stretch of the row that the stage shows, measured in cells.
type Camera struct {
	First float64 // the position at the left edge

	goal  float64 // where First is gliding to
	span  float64 // how many cells fit
	slots int     // how many there are, the append button included
}

// Span returns how many cells fit the stage.
func (c *Camera) Span() float64 { return c.span }

// Slots returns the length of the row: the cells, and any append button.
func (c *Camera) Slots() int { return c.slots }

// Scrolls reports whether the row is wider than the stage.
func (c *Camera) Scrolls() bool { return float64(c.slots) > c.span }

func (c *Camera) limit(first float64) float64 { return max(min(first, float64(c.slots)-c.span), 0) }

// moveTo moves at once.
func (c *Camera) moveTo(first float64) {
	c.goal = c.limit(first)
	c.First = c.goal
}

// reveal glides just far enough that the cell is clear of both edges.
// Across a long way it cuts instead, since a glide would only blur.
func (c *Camera) reveal(cell int) {
	room := min(c.span*0.3, (c.span-1)/2)
	c.goal = c.limit(min(max(c.goal, float64(cell)+1+room-c.span), float64(cell)-room))
	if math.Abs(c.goal-c.First) > c.span {
		c.moveTo(float64(cell) + 0.5 - c.span/2)
	}
}

func (c *Camera) glide(seconds float64) {
	if c.First += (c.goal - c.First) * min(12*seconds, 1); math.Abs(c.goal-c.First) < 0.01 {
		c.First = c.goal
	}
}

// fitCamera tells the camera how long the row is.
func (m *Model) fitCamera() {
	c := &m.Camera
	if c.slots = m.Array.Len(); m.Editable() {
		c.slots++ // for the append button
	}
	c.First, c.goal = c.limit(c.First), c.limit(c.goal)
}

// Resize reports how many cells fit the stage.
type Resize struct{ Span float64 }

func (r Resize) apply(m *Model) {
	m.Camera.span = r.Span
	m.fitCamera()
	if m.Selected >= 0 {
		m.Camera.reveal(m.Selected)
	} else if f, ok := m.Frame(); ok {
		m.Camera.reveal(f.At)
	}
	m.Camera.moveTo(m.Camera.goal)
}

// Pan scrolls the stage by a number of cells.
type Pan float64

func (p Pan) apply(m *Model) { m.Camera.moveTo(m.Camera.First + float64(p)) }

// LookAt centres the stage on this fraction of the array's length.
type LookAt float64

func (l LookAt) apply(m *Model) {
	m.Camera.moveTo(float64(l)*float64(m.Array.Len()) - m.Camera.span/2)
}

// GoTo selects the cell whose index was typed.
type GoTo string

func (g GoTo) apply(m *Model) {
	i, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(string(g)))
	if err != nil || i < 0 || i >= m.Array.Len() {
		m.confirm("There is no index " + text.Quote(string(g)) + ". The indices run from 0 to " + text.Number(m.Array.Len()-1) + ".")
		return
	}
	Select(i).apply(m)
}

// NextWall selects the first wall after the selected cell, or else the first
// that is not left of the stage. After the last wall it starts over.
type NextWall struct{}

func (NextWall) apply(m *Model) {
	walls, from := m.Array.Truth.Walls, int(m.Camera.goal)
	if m.Selected >= 0 {
		from = m.Selected + 1
	}
	if k, _ := slices.BinarySearch(walls, from); len(walls) > 0 {
		Seek(0).apply(m) // walls show at rest
		Select(walls[k%len(walls)]).apply(m)
	}
}
