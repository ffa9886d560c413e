// Prints the answer for each array on standard input, from the program that the argument names.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

// Each program adds itself.
var programs = map[string]func(nums []int) any{}

func main() {
	in := bufio.NewReader(os.Stdin)
	for {
		var n int
		if _, err := fmt.Fscan(in, &n); err != nil {
			return
		}
		nums := make([]int, n)
		for i := range nums {
			if _, err := fmt.Fscan(in, &nums[i]); err != nil {
				log.Fatal(err)
			}
		}
		fmt.Println(programs[os.Args[1]](nums))
	}
}
