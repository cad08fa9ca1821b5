package command

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// eachLine writes a line in answer to each line of at most limit bytes, and stops at the first that fails.
func eachLine(in io.Reader, out io.Writer, limit int, answer func(io.Writer, []byte) error) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(make([]byte, 0, 1<<16), limit)
	var reply bytes.Buffer
	number := 1
	for ; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		reply.Reset()
		if err := answer(&reply, lines.Bytes()); err != nil {
			return fmt.Errorf("input line %d: %w", number, err)
		}
		if _, err := out.Write(append(reply.Bytes(), '\n')); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("input line %d: it is over the limit of %d MB", number, limit>>20)
	}
	return lines.Err()
}
