package meaning

// asLanding is the rule for where the current cell lands, as in "next = i + nums[i]".
func (rd *Reader) asLanding(r *run, v *variable) (agreed int, wrong *Finding) {
	for _, u := range rd.readings(r, v, false) {
		if min(u.Value, r.last()) != min(r.landing(u.cell()), r.last()) {
			return agreed, new(Finding)
		}
		agreed++
	}
	return agreed, nil
}

// asReach returns the rule for the reach plus an offset. A reach never falls, takes in each cell that is
// read, and stays within what the cells so far allow. At or past the last index, all reaches are the same.
func (rd *Reader) asReach(offset int) rule {
	return func(r *run, v *variable) (agreed int, wrong *Finding) {
		wall, rightmost := r.wall(), 0
		for _, u := range rd.readings(r, v, true) {
			was, value := min(u.Was-offset, r.last()), min(u.Value-offset, r.last())
			for _, cell := range u.cells {
				rightmost = max(rightmost, cell)
			}
			from, best := r.farthest(u.cells), r.farthest(span(0, rightmost))
			switch {
			case r.modified || rightmost > wall || was == r.last() && value == r.last():
				return agreed, nil
			case agreed == 0 && rightmost == 0 && was > r.landing(0):
				return agreed, r.at(u.previous(r, v), WrongStart{v.name, u.Was, ReachStart})
			case value > r.landing(best), value < min(was, r.landing(best)):
				from = best
			case value >= min(r.landing(from), r.last()):
				agreed++
				continue
			}
			return agreed, r.at(u.event, WrongReach{u.Change, rightmost, from, r.landing(from), false})
		}
		return agreed, nil
	}
}

// asFuel returns the rule for the steps that are left plus an offset, once the current cell has refilled them.
func (rd *Reader) asFuel(offset int) rule {
	return func(r *run, v *variable) (agreed int, wrong *Finding) {
		wall := r.wall()
		for _, u := range rd.readings(r, v, true) {
			cell := rd.currentCell(r, u.moment)
			if r.modified || cell != u.cell() || cell > wall || cell == r.last() {
				break
			}
			from := r.farthest(span(0, cell))
			if min(cell+u.Value-offset, r.last()) != min(r.landing(from), r.last()) {
				return agreed, r.at(u.event, WrongReach{u.Change, cell, from, r.landing(from), true})
			}
			agreed++
		}
		return agreed, nil
	}
}

// asEdge returns the rule for the end of each level plus an offset, after so many earlier jumps.
func (rd *Reader) asEdge(earlier, offset int) rule {
	return func(r *run, v *variable) (agreed int, wrong *Finding) {
		for k, u := range rd.updates(r, v, false) {
			jumps := earlier + k + 1
			far := r.levelEnd(jumps)
			if r.modified || jumps > 1 && far == r.levelEnd(jumps-1) {
				break // the levels have come to the end or to a wall
			}
			if min(u.Value-offset, r.last()) != far {
				return agreed, r.at(u.event, WrongEdge{u.Change, far, r.fact(far, false).Path, jumps})
			}
			agreed++
		}
		return agreed, nil
	}
}

// asGoal is the rule for the goal of a scan from the end.
func (rd *Reader) asGoal(r *run, v *variable) (agreed int, wrong *Finding) {
	if rd.problem.Counts {
		return 0, nil
	}
	for _, u := range rd.readings(r, v, true) {
		leftmost := u.cell()
		for r.toEnd(leftmost) == never {
			leftmost++
		}
		if agreed == 0 && u.Was > r.last() {
			return agreed, r.at(u.previous(r, v), WrongStart{v.name, u.Was, GoalStart})
		}
		if u.Value == leftmost {
			agreed++
			continue
		}
		if r.has(u.Value) && u.Value < leftmost {
			if r.toEnd(u.Value) != never {
				break // the code has looked ahead of the cell that it read last
			}
			leftmost = u.Value
		}
		return agreed, r.at(u.event, WrongGoal{u.Change, r.fact(leftmost, true)})
	}
	return agreed, nil
}

// asFlag is the rule for a variable that has its first value just when the end can be reached from the cell
// of the turn that has ended. So do "need = 1", "gap = 0" and "blocked = False" in a scan from the end.
func (rd *Reader) asFlag(r *run, v *variable) (agreed int, wrong *Finding) {
	loop := rd.loopAround(v.lines[0])
	if loop == nil || rd.hasBodyOnHead(loop) || r.modified {
		return 0, nil
	}
	head, first := rd.Line(loop.Span), ""
	for i, m := range r.moments {
		if m.Line != head || i == 0 {
			continue
		}
		ended := r.moments[i-1]
		value := ended.variable(v.name).Text
		if first == "" {
			first = value
			continue
		}
		cell := ended.cell()
		if cell < 0 || cell == r.last() || len(ended.cells) > 1 {
			continue
		}
		truth := r.fact(cell, true)
		if (value == first) != (truth.Path != nil) {
			return agreed, r.at(i-1, WrongFlag{Term{v.name, value}, truth})
		}
		agreed++
	}
	return agreed, nil
}

// asCount returns the rule for a counter of jumps. Going forward, the jump from a cell is one more than the
// fewest to that cell, and none starts on the last. Going backward, the count is the fewest from the cell.
func (rd *Reader) asCount(toEnd bool) rule {
	return func(r *run, v *variable) (agreed int, wrong *Finding) {
		for _, u := range rd.updates(r, v, false) {
			cell := rd.currentCell(r, u.moment)
			if cell < 0 || u.Value <= u.Was {
				break
			}
			truth := r.fact(cell, toEnd)
			most := truth.jumps()
			if !toEnd && cell < r.last() {
				most++
			}
			switch {
			case u.Value > most && !toEnd && cell == r.last():
				f := r.at(u.event, JumpFromEnd{v.name, u.Value, u.Line})
				f.Line = rd.Line(rd.loopAround(u.Line).Span)
				return agreed, f
			case u.Value > most:
				return agreed, r.at(u.event, WrongCount{v.name, u.Value, cell, truth})
			case !toEnd && u.Value > r.toEnd(0):
				return agreed, r.at(u.event, WrongCount{v.name, u.Value, cell, r.fact(r.last(), false)})
			case u.Value < most:
				return agreed, nil
			}
			agreed++
		}
		return agreed, nil
	}
}
