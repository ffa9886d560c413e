// Prints 1 or 0 for each array on standard input, from the canJump beside it.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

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
		if canJump(nums) {
			fmt.Print(1)
		} else {
			fmt.Print(0)
		}
	}
}
