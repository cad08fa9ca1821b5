package save

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Slot is the file that one piece of work is saved to as it goes on. Each has a
// name of its own, so new work or a second copy of the program overwrites nothing.
type Slot struct {
	mutex sync.Mutex
	path  string
	// replaces is the slot that the work was taken up from.
	replaces string
}

// NewSlot names a file in a folder. If the work was loaded from another slot
// there, origin names it, and the first write takes its place.
func NewSlot(folder, prefix, origin string) *Slot {
	name := fmt.Sprintf("%s%s-%s.json", prefix, time.Now().UTC().Format("20060102-150405.000"), strings.ToLower(rand.Text()[:4]))
	s := &Slot{path: filepath.Join(folder, name)}
	if slices.Contains(Kept(folder, prefix), origin) {
		s.replaces = origin
	}
	return s
}

// Write has the function write the slot's file.
func (s *Slot) Write(write func(path string) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	err := write(s.path)
	if err == nil && s.replaces != "" {
		_ = os.Remove(s.replaces) // at worst an older copy stays on offer
		s.replaces = ""
	}
	return err
}

// Kept lists the paths of the slots in a folder, the last begun first.
func Kept(folder, prefix string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none to offer
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && filepath.Ext(name) == ".json" {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
