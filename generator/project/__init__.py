"""refscreen.yaml and flags to the documents to make."""

from generator.project.custom import CustomBlock, TablesFile
from generator.project.document import BlockRef, Document, PlayerSideSelection
from generator.project.file import FILE_NAME, STARTER, find_project, project_here, starter_files
from generator.project.loading import Project, load_one, load_project, load_shared
from generator.project.settings import Kind, ProjectFile

__all__ = [
    "FILE_NAME",
    "STARTER",
    "BlockRef",
    "CustomBlock",
    "Document",
    "Kind",
    "PlayerSideSelection",
    "Project",
    "ProjectFile",
    "TablesFile",
    "find_project",
    "load_one",
    "load_project",
    "load_shared",
    "project_here",
    "starter_files",
]
