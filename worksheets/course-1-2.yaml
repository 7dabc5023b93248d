# The courses of grades 1 and 2. Choose one with --grade.
# Each has a file of its own to read, copy and edit, such as course-2.yaml.
course: 1-2
grade: 2
