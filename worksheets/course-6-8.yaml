# The courses of grades 6 to 8. Choose one with --grade.
# Each has a file of its own to read, copy and edit, such as course-7.yaml.
course: 6-8
grade: 7
