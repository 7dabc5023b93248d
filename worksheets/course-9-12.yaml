# The courses of grades 9 to 12. Choose one with --grade.
# Each has a file of its own to read, copy and edit, such as course-10.yaml.
course: 9-12
grade: 10
