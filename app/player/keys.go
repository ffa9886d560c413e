package player

// Key returns what a key does to a player, or nil. The name is the browser's
// KeyboardEvent.key.
func Key(name string) Action {
	switch name {
	case "ArrowRight":
		return Step(1)
	case "ArrowLeft":
		return Step(-1)
	case "Home":
		return Seek(0)
	case "End":
		return ToEnd
	}
	return nil
}

// MoveSelection returns where a key moves the selection in a row of n cells,
// and whether it is a key that does. The place may lie outside the row.
func MoveSelection(key string, from, n int) (to int, moves bool) {
	switch key {
	case "ArrowLeft":
		return from - 1, true
	case "ArrowRight":
		return from + 1, true
	case "Home":
		return 0, true
	}
	return n - 1, key == "End"
}
