package checkfile

import (
	"slices"
	"strconv"

	"github.com/jumpgame/jumpgame/app/problem"
)

// data returns the arrays of a problem, each on a line "label|cells", in groups that
// an empty line separates. The first group has the cases, labelled by their answers.
// Each other group has a sample of a shape, which is a case too, and then a short and
// a long array for each timed size, labelled by the shape's name.
func data(p *problem.Problem) string {
	var b []byte
	for _, nums := range slices.Concat(p.Small(), p.Medium(), p.Long(), p.Large()) {
		b = appendLine(b, answer(p, nums), nums)
	}
	for _, shape := range p.Shapes() {
		sample := shape.Make(problem.SampleSize)
		b = appendLine(append(b, '\n'), answer(p, sample), sample)
		for _, n := range timedSizes {
			b = appendLine(b, shape.Name, shape.Make(n/batchCalls))
			b = appendLine(b, shape.Name, shape.Make(n))
		}
	}
	return string(b)
}

// answer returns the right answer as a number, so that a boolean takes one byte.
func answer(p *problem.Problem, nums []int) string {
	switch spelled := p.Answer(nums).String(); spelled {
	case "true":
		return "1"
	case "false":
		return "0"
	default:
		return spelled
	}
}

// appendLine writes the cells as words. The word "start:step:count" is a run of cells,
// and any other word has one digit for each cell.
func appendLine(b []byte, label string, nums []int) []byte {
	const longRun = 12 // fewer digits than this are shorter than their run
	b = append(append(b, label...), '|')
	for len(nums) > 0 {
		step, count := firstRun(nums)
		if count < longRun && nums[0] <= 9 {
			b, nums = append(b, '0'+byte(nums[0])), nums[1:]
			continue
		}
		b = append(b, " "+strconv.Itoa(nums[0])+":"+strconv.Itoa(step)+":"+strconv.Itoa(count)+" "...)
		nums = nums[count:]
	}
	return append(b, '\n')
}

// firstRun returns the step between the first cells, and how many cells keep to it.
func firstRun(nums []int) (step, count int) {
	step = nums[min(1, len(nums)-1)] - nums[0]
	for count < len(nums) && nums[count] == nums[0]+count*step {
		count++
	}
	return step, count
}
