"""The stage that needs a GPU: from labelled examples and a pruned encoder to the student's weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_model, save_file, save_model

from teinei.storage import build_once
from teinei.tagger.encoding import Vocabulary
from teinei.train.progress import logger
from teinei.train.tagger.batches import create_batches
from teinei.train.tagger.composition import compose_sequences
from teinei.train.tagger.distillation import Schedule, distil_teacher, fit_labels
from teinei.train.tagger.examples import TaggedExample
from teinei.train.tagger.networks import Student, StudentShape, Teacher


@dataclass(frozen=True)
class FittingJob:
    examples: Sequence[TaggedExample]
    conjunctions: Mapping[str, Sequence[str]]
    encoder_directory: Path
    teacher_path: Path
    """Keeps the fine-tuned teacher, so that a rerun starts with the student."""
    batch_tokens: int
    teacher_schedule: Schedule
    schedule: Schedule
    shape: StudentShape
    dropout: float

    def write_student(self, path: Path) -> None:
        device = "cuda" if torch.cuda.is_available() else "cpu"
        torch.manual_seed(self.schedule.seed)
        vocabulary = Vocabulary.load(self.encoder_directory)
        sequences = compose_sequences(self.examples, self.conjunctions, self.schedule.seed)
        batches = create_batches(sequences, vocabulary, self.batch_tokens, device)
        logger.info("%d batches of up to %d pieces, on %s", len(batches), self.batch_tokens, device)
        teacher = Teacher(self.encoder_directory).to(device)
        student = Student(len(vocabulary.pieces), self.shape, self.dropout).to(device)
        student.copy_embeddings(teacher)

        def write_teacher(teacher_path: Path) -> None:
            fit_labels(teacher, batches, self.teacher_schedule)
            save_model(teacher, str(teacher_path))

        if self.teacher_schedule.epochs:
            load_model(teacher, build_once(self.teacher_path, write_teacher))
            distil_teacher(student, teacher, batches, self.schedule)
        else:
            fit_labels(student, batches, self.schedule)
        save_file(student.half().cpu().state_dict(), path)
