// Package userdir finds the folder in which Firelane keeps a user's settings and autosaves.
package userdir

import (
	"fmt"
	"os"
	"path/filepath"
)

// Variable names the environment variable that overrides the folder.
const Variable = "FIRELANE_HOME"

// Path is the path of a file in the user's folder, which it creates if need be.
func Path(name string) (string, error) {
	dir := os.Getenv(Variable)
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return "", fmt.Errorf("there is no folder for Firelane's files, so set %s to one: %w", Variable, err)
		}
		dir = filepath.Join(config, "firelane")
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return "", fmt.Errorf("the folder for Firelane's files cannot be made: %w", err)
	}
	return filepath.Join(dir, name), nil
}
