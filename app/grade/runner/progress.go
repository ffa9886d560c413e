package runner

// A Progress is what a script is doing.
type Progress struct {
	Stage        Stage
	Count, Total int // the cells of the array that is shrunk, or the edits that are tried
}

// A Stage is a part of a script's work.
type Stage uint8

const (
	FindingFunction Stage = iota
	TryingExamples
	TryingSmall
	TryingMedium
	TryingLarge
	CountingSteps
	Confirming // a failure is run again, as a first call
	Shrinking
	Recording
	Watching
	FindingState
	TryingEdits
)
