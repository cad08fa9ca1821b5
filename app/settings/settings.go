// Package settings is what a user has chosen for every game, and the dialog that changes it.
package settings

import (
	"errors"
	"fmt"
	"io/fs"

	"firelane/app/userdir"
	"firelane/los"
	"firelane/maps/jsonfile"
)

const fileName = "settings.json"

// Settings are kept in the user's folder.
type Settings struct {
	Templates los.TemplateSizes `json:"templates"`
}

// Default is the settings of a new user.
func Default() Settings { return Settings{Templates: los.DefaultTemplateSizes()} }

// Load reads the user's settings. With an error it returns the defaults.
func Load() (Settings, error) {
	path, err := userdir.Path(fileName)
	if err != nil {
		return Default(), nil // with no folder there are no settings to lose
	}
	data, err := jsonfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	} else if err != nil {
		return Default(), err
	}
	settings, err := jsonfile.Decode[Settings](data)
	if err == nil {
		err = settings.Templates.Check()
	}
	if err != nil {
		return Default(), fmt.Errorf("%s: %w", path, err)
	}
	return *settings, nil
}

// Save keeps the settings for next time.
func (s Settings) Save() error {
	path, err := userdir.Path(fileName)
	if err != nil {
		return err
	}
	return jsonfile.Write(path, s)
}
