package e2e

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"testing"
)

//go:embed testdata/monkey.js
var monkeyJS string

func TestMonkey(t *testing.T) {
	const rounds, moves = 40, 50 // the window changes size between rounds
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			p := open(t, "", script(monkeyJS))
			p.exec(fmt.Sprintf("void (globalThis.act = monkey(%d))", seed))
			random, checked := rand.New(rand.NewPCG(seed, 0)), 0
			for range rounds {
				checked += eval[int](p, fmt.Sprintf("act(%d)", moves))
				p.resize(320+random.Int64N(1300), 400+random.Int64N(600))
			}
			if checked < rounds*moves/3 {
				t.Errorf("only %d verdicts were checked", checked)
			}
			p.follow("nums=1")
			p.stillWorks()
		})
	}
}
