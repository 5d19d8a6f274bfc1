import subprocess
import sys
import unittest

from support import examples_in


class DocsTest(unittest.TestCase):
    def test_each_example_prints_what_is_shown(self):
        for page in ("docs/program/python.md", "bindings/python/README.md"):
            examples = examples_in(page)
            self.assertTrue(examples)
            for code, shown in examples:
                with self.subTest(code=code):
                    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
                    self.assertEqual(run.stdout + run.stderr, shown)
