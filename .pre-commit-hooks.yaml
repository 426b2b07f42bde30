- id: teinei-check
  name: teinei check
  description: Find translated strings in the wrong register (du/Sie, tu/vous, ты/вы, 존댓말, 敬語).
  entry: teinei check --skip-unknown
  language: python
  files: '(?i)\.(po|xlf|xliff|xlf2|json|arb|xml|strings|ya?ml|srt|vtt|md|markdown|x?html?)$'
  # One process, so that a majority is counted over all the files.
  require_serial: true
