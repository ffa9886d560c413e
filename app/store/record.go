package store

import "strings"

// A Record is one stored value. A value that cannot be read, such as a newer
// version's, is never overwritten: the record moves to a fallback key instead.
type Record struct {
	store    *Store
	key      string
	inTab    bool // it is in the storage of this tab alone
	fallback bool
	seen     string // the stored body, as this tab last read or wrote it
	pending  string // the body that is still to be written, if any
	failed   bool   // the latest attempt to write it failed
	backup   *Record
}

// Record returns a new record that all tabs share.
func (s *Store) Record(key string) *Record {
	r := &Record{store: s, key: key}
	s.records = append(s.records, r)
	return r
}

// TabRecord returns a new record of this tab alone.
func (s *Store) TabRecord(key string) *Record {
	r := s.Record(key)
	r.inTab = true
	return r
}

// BackedBy names the record that keeps what r is about to lose. While that has a write
// waiting or failing, r is not overwritten.
func (r *Record) BackedBy(backup *Record) { r.backup = backup }

func (r *Record) storage() Storage {
	if r.inTab {
		return r.store.tab
	}
	return r.store.shared
}

// Read passes the body, if there is one, to decode, which reports whether it could read it.
func (r *Record) Read(decode func(body string) bool) {
	if r.pending != "" {
		decode(r.pending)
		return
	}
	if r.storage() == nil {
		return
	}
	present, decoded := r.decodeStored(decode)
	if !present || decoded || r.fallback {
		return
	}
	r.key, r.fallback = r.key+".v"+version, true
	present, _ = r.decodeStored(decode)
	if !present {
		r.store.out.Warn("Some stored data is damaged or from a newer version. It was left untouched.")
	}
}

func (r *Record) decodeStored(decode func(body string) bool) (present, decoded bool) {
	value, present := r.storage().Get(r.key)
	body, current := strings.CutPrefix(value, versionPrefix)
	r.seen = body
	return present, current && decode(body)
}

// Known reports whether this tab has read or written a value.
func (r *Record) Known() bool { return r.seen != "" || r.pending != "" }

// Changed reports whether the stored value differs from what this tab last saw. It is false while a write is pending.
func (r *Record) Changed() bool {
	if r.pending != "" || r.storage() == nil {
		return false
	}
	value, _ := r.storage().Get(r.key)
	return strings.TrimPrefix(value, versionPrefix) != r.seen
}

// Assume makes [Record.Changed] report any stored value but this body, so that it is read before it is overwritten.
func (r *Record) Assume(body string) { r.seen = body }

// Write stores a body that is not empty. A large one waits for [Store.Flush].
func (r *Record) Write(body string) {
	const large = 200_000 // bytes, from which writing takes noticeable time
	r.pending = body
	if len(body) < large {
		r.commit()
	}
}

// Cancel gives up a write that is waiting or has failed.
func (r *Record) Cancel() { r.pending, r.failed = "", false }

func (r *Record) waiting() bool { return r.pending != "" && r.storage() != nil && !r.failed }

// commit tries to write the pending body, if there is one.
func (r *Record) commit() {
	if r.pending == "" || r.storage() == nil {
		return
	}
	if r.backup != nil {
		r.backup.commit()
	}
	switch {
	case r.backup != nil && r.backup.failed:
		r.failed = true
	case r.inTab:
		r.storage().Remove(r.key) // after a failure, a reload must not find an older value
		r.failed = !r.storage().Set(r.key, versionPrefix+r.pending)
	default:
		r.failed = !r.store.Set(r.key, r.pending)
	}
	if !r.failed {
		r.seen, r.pending = r.pending, ""
	}
	r.store.reportFailing()
}
