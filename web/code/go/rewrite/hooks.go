package rewrite

// HooksPath is the import path of the package that rewritten code calls.
const HooksPath = "hooks"

// HooksSource is that package. Package run replaces and describes the functions that do nothing here,
// and implements those that have no body.
// The others hand a value on with its type, so that they can stand in any expression.
const HooksSource = `package hooks

type (
	Frame = interface{}
	Int   = int
)

func Enter(site int) (f Frame) { return }
func Leave(f Frame) {}
func Step(f Frame, line int) (stopped bool) { return }
func Refused()
func MayWait(f Frame)
func Go(f Frame, start func(started func())) {}

func Turn() {}
func Make(line, entryBytes int, isLength bool, entries int) (same int) { return }
func Copied(line, entries int) (same int) { return }
func walk(line int, list any) (stopped bool) { return }
func Walked[T any](line int, list T) (result T) {
	if walk(line, list) {
		return result
	}
	return list
}

func give(f Frame, line int, list any) {}
func Given[T any](f Frame, line int, list T) T { give(f, line, list); return list }

func start(cells any) {}
func Start[T any](cells T) T { start(cells); return cells }
func Length[E any](cells []E) int { return len(cells) }

func index(f Frame, site int, list, i any) {}
func Index[T any](f Frame, site int, list any, i T) T { index(f, site, list, i); return i }

func beginRange(f Frame, site int, list any) {}
func Range[T any](f Frame, site int, list T) T { beginRange(f, site, list); return list }
func Next(f Frame, site int) {}

func Event(f Frame, site int, result any, variables ...any) (isFalse bool) { return }

func Returning(f Frame, line int) {}

func operand(f Frame, place int, value any) {}
func Operand[T any](f Frame, place int, value T) T { operand(f, place, value); return value }
func Test[T ~bool](f Frame, site int, holds T, variables ...any) T {
	Event(f, site, holds, variables...)
	return holds
}

func overflow(f Frame, site int, a, b, sum any) {}
func Add[T ~int | ~int8 | ~int16 | ~int32 | ~int64](f Frame, site int, a, b T) T {
	if (a+b < a) != (b < 0) {
		overflow(f, site, a, b, a+b)
	}
	return a + b
}
`
