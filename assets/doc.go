// Package assets is the data that is compiled into the program.
package assets
