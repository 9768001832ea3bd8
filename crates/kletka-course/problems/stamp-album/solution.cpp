#include <iostream>
using namespace std;

int main() {
    int r, c, n;
    cin >> r >> c >> n;
    int before = n - 1;
    int page = before / (r * c) + 1;
    int row = before % (r * c) / c + 1;
    int place = before % c + 1;
    cout << page << " " << row << " " << place << endl;
}
