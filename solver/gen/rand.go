package gen

// A Rand is a SplitMix64 generator. Links depend on its exact output, which
// is why the package does not leave it to math/rand.
type Rand struct{ state uint64 }

// NewRand returns a generator that starts from seed.
func NewRand(seed uint64) *Rand { return &Rand{seed} }

// IntN returns a number from 0 to n-1, for 0 < n < 2³¹.
func (r *Rand) IntN(n int) int {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	z ^= z >> 31
	return int(z >> 32 * uint64(n) >> 32)
}
